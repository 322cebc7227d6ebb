import { useMemo } from 'preact/hooks';
import type { Book } from '../../book/book';
import { LOG_ORDERS, type LogEntry, type LogOrder, openEntry, sortLog } from '../../book/log';
import { orBadInput } from '../../formats/bad-input';
import { parseDealNumber } from '../../formats/deal-number';
import { isOpen } from '../../record/attempt';
import { isNumbered } from '../../record/table';
import { clockText, dateText, listText } from '../../words/figures';
import { tableName } from '../../words/names';
import { type PlainMessage, say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { useEncounters } from '../friends/hooks';
import { useClub } from '../kit/context';
import { dateOf, today } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Button } from '../kit/parts';
import { Detail } from './log-detail';
import './log.css';

const PAGE = 25;

export function GameLog({ book, onRemark }: { book: Book; onRemark: (remark: string) => void }) {
  const {
    state: {
      play: { game },
      aside,
    },
    saveLog,
  } = useClub();
  const [search, setSearch] = useMemory('search', '');
  const [{ order, isDescending, page }, setView] = useMemory('log', {
    order: 'date' as LogOrder,
    isDescending: true,
    page: 0,
  });
  const [opened, setOpened] = useMemory('opened', '');
  const all = useMemo(() => {
    const begun = [game, ...aside].filter((each) => isOpen(each) && !book.games.has(each.id));
    return sortLog([...book.games.values(), ...begun.map(openEntry)], order, isDescending);
  }, [book, game, aside, order, isDescending]);
  const log = useMemo(() => {
    const deal = orBadInput(() => parseDealNumber(search));
    return search.trim() ? all.filter(({ table }) => isNumbered(table) && table.deal === deal) : all;
  }, [all, search]);
  const rivalsOf = useRivalNames();
  const saveAsCsv = () =>
    import('../../book/log-csv').then(
      ({ makeLogCsv }) => saveLog(makeLogCsv(all, dateOf, rivalsOf, navigator.language)),
      () => onRemark(say('report-screens-failed')),
    );
  const seek = (text: string) => {
    setSearch(text);
    setView({ order, isDescending, page: 0 });
  };
  if (all.length === 0) return <p class="note blank">{say('log-blank')}</p>;

  const shown = log.slice(page * PAGE, (page + 1) * PAGE);
  const turn = (label: PlainMessage, to: number) => (
    <Button
      class="minor"
      disabled={to < 0 || to * PAGE >= log.length}
      onClick={() => setView({ order, isDescending, page: to })}
    >
      {say(label)}
    </Button>
  );
  const header = (by: LogOrder) => (
    <th key={by} aria-sort={by !== order ? undefined : isDescending ? 'descending' : 'ascending'}>
      <Button
        onClick={() =>
          setView({ order: by, isDescending: by === order ? !isDescending : by === 'date', page: 0 })
        }
      >
        {say(`log-by-${by}`)}
      </Button>
    </th>
  );
  return (
    <>
      <div class="row pair log-tools">
        <input
          type="text"
          inputMode="numeric"
          aria-label={say('log-find')}
          placeholder={say('log-find')}
          value={search}
          onInput={({ currentTarget }) => seek(currentTarget.value)}
        />
        <Button class="minor" onClick={saveAsCsv}>
          {say('log-csv')}
        </Button>
      </div>
      <div class="row pair">
        {turn('log-previous', page - 1)}
        <span class="note" aria-live="polite">
          {say('log-range', {
            first: Math.min(page * PAGE + 1, log.length),
            last: page * PAGE + shown.length,
            all: log.length,
          })}
        </span>
        {turn('log-next', page + 1)}
      </div>
      <table class="log">
        <thead>
          <tr>{(Object.keys(LOG_ORDERS) as LogOrder[]).map(header)}</tr>
        </thead>
        <tbody>
          {shown.map((entry) => (
            <Rows
              key={entry.id}
              entry={entry}
              rivals={rivalsOf(entry)}
              isOpened={entry.id === opened}
              onToggle={() => setOpened(entry.id === opened ? '' : entry.id)}
            />
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Gives the function that names the rivals in a game, as they are called now. */
function useRivalNames(): (entry: LogEntry) => string {
  const encounters = useEncounters();
  const byGame = new Map<string, string[]>();
  for (const { rivalry, meeting } of encounters)
    byGame.set(meeting.game, [...(byGame.get(meeting.game) ?? []), friendName(rivalry)]);
  return ({ id, rival }) => {
    const names = byGame.get(id) ?? (rival === undefined ? [] : [friendName({ name: rival })]);
    return listText(names, 'plain');
  };
}

interface RowsProps {
  entry: LogEntry;
  rivals: string;
  isOpened: boolean;
  onToggle: () => void;
}

function Rows({ entry, rivals, isOpened, onToggle }: RowsProps) {
  const { outcome, isClean, time, moves } = entry.result;
  const date = dateOf(entry.date);
  return (
    <>
      <tr class={outcome}>
        <td>{dateText(date, date.slice(0, 4) === today().slice(0, 4) ? 'short' : 'shortWithYear')}</td>
        <td>
          <Button aria-expanded={isOpened} onClick={onToggle}>
            {tableName(entry.table)}
          </Button>
          {rivals && <small class="against">{say('match-against', { name: rivals })}</small>}
        </td>
        <td>
          {say('log-result', {
            outcome,
            manner: entry.isPractice ? 'practice' : isClean ? 'clean' : 'plain',
          })}
        </td>
        <td>{clockText(time)}</td>
        <td>{moves}</td>
      </tr>
      {isOpened && <Detail id={entry.id} />}
    </>
  );
}
