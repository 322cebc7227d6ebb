import { useEffect, useMemo, useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import type { Book } from '../../book/book';
import { LOG_ORDERS, type LogEntry, type LogOrder, openEntry, sortLog } from '../../book/log';
import { historyAt } from '../../book/statistics';
import { positionAt } from '../../engine/history';
import { isDecided } from '../../engine/position';
import { orBadInput } from '../../formats/bad-input';
import { parseDealNumber } from '../../formats/deal-number';
import { makeMoves } from '../../formats/notation';
import { isOpen } from '../../record/attempt';
import type { Game } from '../../record/game';
import { isNumbered } from '../../record/table';
import { newTable, sameTable } from '../../tables/request';
import { clockText, dateText } from '../../words/figures';
import { tableName } from '../../words/names';
import { type PlainMessage, say, sentences } from '../../words/say';
import { gradeAndParOfGame } from '../../words/table-facts';
import { useClub } from '../kit/context';
import { dateOf, today, useResults } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Actions, Button, Send } from '../kit/parts';
import { describeHistory } from './table-history';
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
  const saveAsCsv = () =>
    import('../../book/log-csv').then(
      ({ makeLogCsv }) => saveLog(makeLogCsv(all, dateOf)),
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
        <span class="note">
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
              isOpened={entry.id === opened}
              onToggle={() => setOpened(entry.id === opened ? '' : entry.id)}
            />
          ))}
        </tbody>
      </table>
    </>
  );
}

function Rows({ entry, isOpened, onToggle }: { entry: LogEntry; isOpened: boolean; onToggle: () => void }) {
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

/** The book holds no turns, so a game's are fetched when its row is opened. */
function Detail({ id }: { id: string }) {
  const { gameById } = useClub();
  const [found, setFound] = useState<{ game?: Game }>();
  useEffect(() => void gameById(id).then((game) => setFound({ game })), [gameById, id]);
  return (
    found && (
      <tr>
        <td colSpan={5} class="detail">
          {found.game ? <Moves game={found.game} /> : say('log-unloadable')}
        </td>
      </tr>
    )
  );
}

function Moves({ game }: { game: Game }) {
  const { history } = game;
  const attempts = historyAt(useResults(), game.table);
  return (
    <>
      {attempts.length > 0 && <p>{sentences(describeHistory(attempts), gradeAndParOfGame(game))}</p>}
      <p class="moves">
        {makeMoves(
          history.start,
          history.turns.flatMap(({ moves }) => moves),
        ).join(' ')}
      </p>
      <Actions>
        {!isDecided(positionAt(history)) && (
          <Send class="action" command={{ type: 'resume', game }}>
            {say(game.result ? 'log-resume-practice' : 'log-resume')}
          </Send>
        )}
        <Send class="action" command={{ type: 'review', game }}>
          {say('review')}
        </Send>
        {game.rival && game.result && (
          <Send class="action" command={openScreen({ name: 'compare', game })}>
            {say('compare')}
          </Send>
        )}
        {game.result?.outcome === 'won' && (
          <Send class="action" command={openScreen({ name: 'challenge', game })}>
            {say('challenge')}
          </Send>
        )}
        <Send class="action" command={askFor(newTable(sameTable(game)))}>
          {say('log-retry')}
        </Send>
      </Actions>
    </>
  );
}
