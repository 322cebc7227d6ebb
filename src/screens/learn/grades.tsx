import { GRADES } from '../../tables/grades';
import { say } from '../../words/say';
import { Paper } from '../kit/dialog';
import { Noted } from '../kit/parts';

/** What a table's grade and par mean. */
export function GradesSheet() {
  return (
    <Paper title={say('grades')}>
      <p>{say('grades-par')}</p>
      <p>{say('grades-text')}</p>
      {GRADES.map((grade) => (
        <div key={grade} class="row pair">
          <Noted label={say(`grade-${grade}`)} note={say(`grades-${grade}`)} />
        </div>
      ))}
    </Paper>
  );
}
