import { useState } from 'preact/hooks';
import type { BookPart } from '../../play/sheet';
import { say } from '../../words/say';
import { useClub } from '../context';
import { Paper } from '../dialog';
import { useResults } from '../hooks';
import { Tabs } from '../parts';
import { TourPage } from '../tour/tour';
import { CardBacks } from './backs';
import { Calendar } from './calendar';
import { ExportAndImport } from './export-and-import';
import { GameLog } from './log';
import { RecordPage } from './record';
import './book.css';

const PARTS: readonly BookPart[] = ['record', 'tour', 'log', 'keep'];

export function BookSheet({ firstPart }: { firstPart: BookPart }) {
  const { book } = useClub().state;
  const [part, setPart] = useState(firstPart);
  const [remark, setRemark] = useState('');
  const turnTo = (next: BookPart) => {
    setPart(next);
    setRemark('');
  };
  const tabs = <Tabs names={PARTS} chosen={part} labelOf={(name) => say(`book-${name}`)} onChoose={turnTo} />;
  return (
    <Paper title={say('book')} tabs={tabs} remark={remark} page={part}>
      {!book && <p class="note">{say('book-opening')}</p>}
      {book && part === 'record' && <Spread />}
      {book && part === 'tour' && <TourPage />}
      {book && part === 'log' && <GameLog book={book} onRemark={setRemark} />}
      {book && part === 'keep' && <ExportAndImport book={book} onRemark={setRemark} />}
    </Paper>
  );
}

function Spread() {
  const results = useResults();
  return (
    <div class="spread">
      <RecordPage results={results} />
      <div>
        <Calendar results={results} />
        <CardBacks results={results} />
      </div>
    </div>
  );
}
