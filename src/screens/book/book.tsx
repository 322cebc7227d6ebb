import { useState } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import type { BookPart } from '../../contract/screen';
import { say } from '../../words/say';
import { Calendar } from '../calendar/calendar';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useResults } from '../kit/hooks';
import { Tabs } from '../kit/parts';
import { ProgressPage } from '../progress/progress';
import { TourPage } from '../tour/tour';
import { DevicesPage } from './devices-page';
import { GameLog } from './log';
import { RecordPage } from './record';
import './book.css';

const TABS = ['record', 'progress', 'tour', 'log', 'devices'] as const;

export function BookSheet({ part }: { part: BookPart }) {
  const { state, dispatch } = useClub();
  const { book } = state;
  const [remark, setRemark] = useState('');
  const turnTo = (next: BookPart) => {
    dispatch(openScreen({ name: 'book', part: next }));
    setRemark('');
  };
  const tab = part === 'keep' ? 'devices' : part === 'calendar' ? 'record' : part;
  const tabs = <Tabs names={TABS} chosen={tab} labelOf={(name) => say(`book-${name}`)} onChoose={turnTo} />;
  return (
    <Paper title={say('book')} tabs={tabs} remark={remark} page={part}>
      {!book && <p class="note">{say('book-opening')}</p>}
      {book && part === 'record' && <Spread />}
      {book && part === 'progress' && <ProgressPage />}
      {book && part === 'calendar' && <Calendar />}
      {book && part === 'tour' && <TourPage />}
      {book && part === 'log' && <GameLog book={book} onRemark={setRemark} />}
      {book && tab === 'devices' && (
        <DevicesPage book={book} showsBackup={part === 'keep'} onRemark={setRemark} />
      )}
    </Paper>
  );
}

function Spread() {
  const results = useResults();
  return (
    <div class="spread">
      <RecordPage results={results} />
      <div>
        <Calendar />
      </div>
    </div>
  );
}
