import { askFor } from '../../activities/activity';
import { HARD } from '../../engine/rules';
import { breadthOf } from '../../page/dom';
import { type NumberedKind, type Table, viaOf } from '../../record/table';
import { GRADES } from '../../tables/grades';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { PaintedBack, PaintedCard } from '../kit/painted';
import { Send } from '../kit/parts';
import './classic.css';

const GRADE_CARDS = { easy: 'AH', medium: 'JC', tough: 'QD', expert: 'KS' };

const choiceOf = (table: Table): string | undefined =>
  viaOf(table) ?? (table.kind === 'easy' || table.kind === 'hard' ? table.kind : undefined);

/** A card for each grade, and Hard. */
export function Classic() {
  const results = useResults();
  const last =
    choiceOf(useClub().state.play.game.table) ??
    results.map(({ table }) => choiceOf(table)).findLast(Boolean);
  const byLot = (kind: NumberedKind) => askFor(newTable({ by: 'lot', kind }));
  return (
    <section class="classic">
      <div class="title">
        <h3>{say('kind-classic')}</h3>
        <p>{say('lobby-pick')}</p>
        <Send class="any" command={byLot('classic')}>
          <span class="unseen">{say('kind-classic')} </span>
          {say('lobby-any')}
        </Send>
      </div>
      <div
        class="grades"
        style={{
          '--letters': Math.max(
            ...[...GRADES.map((grade) => say(`grade-${grade}`)), say('kind-hard')].map(breadthOf),
          ),
        }}
      >
        {GRADES.map((grade) => (
          <Send
            key={grade}
            aria-current={grade === last || undefined}
            command={grade === 'easy' ? byLot(grade) : askFor(newTable({ by: 'grade', grade }))}
          >
            <PaintedCard name={GRADE_CARDS[grade]} />
            <b>{say(`grade-${grade}`)}</b>
          </Send>
        ))}
        <Send class="hard" aria-current={last === 'hard' || undefined} command={byLot('hard')}>
          <span class="back" aria-hidden="true">
            <PaintedBack back="onyx" />
            <i>{HARD.cells}</i>
          </span>
          <b>{say('kind-hard')}</b> <small>{say('menu-hard-note')}</small>
        </Send>
      </div>
    </section>
  );
}
