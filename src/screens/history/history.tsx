import { historiesOf } from '../../book/histories';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useLoaded } from '../kit/hooks';
import './history.css';

/** The form and its readers are fetched when they are wanted, since few visits need them. */
export function HistorySheet({ id }: { id?: string }) {
  const corrected = historiesOf(useClub().state.otherItems).find((history) => history.id === id);
  const code = useLoaded(() => import('./form'));
  if (code) return <code.HistoryForm key={corrected?.id} corrected={corrected} />;
  return (
    <Paper title={say('carry')} remark={code === null ? say('report-screens-failed') : undefined}>
      {code === undefined && <p class="note">{say('screens-coming')}</p>}
    </Paper>
  );
}
