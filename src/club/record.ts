import { deal, LAST_DEAL } from '../engine/deal';
import { historyOf } from '../engine/history';
import { BadInput } from '../formats/bad-input';
import { makeBoard, parseBoard } from '../formats/board';
import { makeMoves, replay } from '../formats/notation';
import { isDate } from './evening';
import { type Attempt, type Game, HELPS } from './game';
import { cellsFor, KINDS } from './table';

export const RECORD_VERSION = 1;

/** A game as it is stored. docs/storage.md describes it, and a change needs a new version. */
export interface GameRecord extends Attempt {
  readonly version: typeof RECORD_VERSION;
  readonly savedAt: number;
  /** The start, for a table without a number. */
  readonly board?: string;
  /** Turns are parted by spaces, and the moves of one turn by `+`. */
  readonly turns: string;
  readonly cursor: number;
}

export function recordOf({ history, ...attempt }: Game, savedAt: number): GameRecord {
  const { start, turns, cursor } = history;
  const words = makeMoves(
    start,
    turns.flatMap(({ moves }) => moves),
  );
  return {
    version: RECORD_VERSION,
    ...attempt,
    savedAt,
    ...('deal' in attempt.table ? {} : { board: makeBoard(start) }),
    turns: turns.map(({ moves }) => words.splice(0, moves.length).join('+')).join(' '),
    cursor,
  };
}

/** Loads by replay, so an illegal table cannot be loaded. */
export function gameOf({
  version: _version,
  savedAt: _savedAt,
  board,
  turns,
  cursor,
  ...attempt
}: GameRecord): Game {
  const { table } = attempt;
  const start = 'deal' in table ? deal(table.deal, cellsFor(table.kind)) : parseBoard(board ?? '');
  const written = turns
    .split(' ')
    .filter(Boolean)
    .map((turn) => turn.split('+'));
  const { moves, fault } = replay(start, written.flat());
  if (fault) throw fault;
  if (cursor > written.length) throw new BadInput('Its place in the game lies past its last move.');
  const unplayed = [...moves];
  return {
    ...attempt,
    history: {
      ...historyOf(
        start,
        written.map(({ length }) => unplayed.splice(0, length)),
      ),
      cursor,
    },
  };
}

type Fields = Readonly<Record<string, unknown>>;
export const fieldsOf = (value: unknown): Fields => Object(value);

/** The latest moment that a Date can hold. */
const LAST_MOMENT = 8.64e15;
const isAmount = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= LAST_MOMENT;
const isCount = (value: unknown): value is number => isAmount(value) && Number.isInteger(value);

function isTable({ kind, deal: number, date }: Fields, board: unknown): boolean {
  if (kind === 'shuffle' || kind === 'board') return typeof board === 'string' && number === undefined;
  const isNumbered =
    KINDS.some((each) => each === kind) && isCount(number) && number >= 1 && number <= LAST_DEAL;
  return isNumbered && (kind !== 'evening' || (typeof date === 'string' && isDate(date)));
}

const isResult = ({ outcome, at, time, moves, isClean }: Fields): boolean =>
  (outcome === 'won' || outcome === 'lost') &&
  isAmount(at) &&
  isAmount(time) &&
  isCount(moves) &&
  typeof isClean === 'boolean';

/** Checks a record's shape. Its moves are checked when it is loaded. */
export function isRecord(value: unknown): value is GameRecord {
  const { version, id, table, board, turns, cursor, elapsed, startedAt, savedAt, help, isPractice, result } =
    fieldsOf(value);
  return (
    version === RECORD_VERSION &&
    typeof id === 'string' &&
    typeof turns === 'string' &&
    typeof isPractice === 'boolean' &&
    isTable(fieldsOf(table), board) &&
    isCount(cursor) &&
    isAmount(elapsed) &&
    isAmount(savedAt) &&
    (startedAt === null || isAmount(startedAt)) &&
    Array.isArray(help) &&
    help.every((each) => HELPS.includes(each)) &&
    (result === null || isResult(fieldsOf(result)))
  );
}

/** A later release wrote it, so it is left exactly as it is. */
export const isNewer = (value: unknown): boolean => Number(fieldsOf(value).version) > RECORD_VERSION;

const standing = ({ result }: GameRecord): number => (result ? (result.outcome === 'won' ? 2 : 1) : 0);

/** Of two records of one attempt, a win stands over a loss and a loss over no result, and then the later. */
export const supersedes = (record: GameRecord, old: GameRecord | undefined): boolean =>
  !old || (standing(record) - standing(old) || record.savedAt - old.savedAt) > 0;
