import * as v from 'valibot';
import {
  AnyRecord,
  countAllTurns,
  countTurns,
  type GameRecord,
  isConsistent,
  type RecordV1,
  type RecordV2,
} from './record-schema';
import { isNumbered } from './table';

/** The record in a value of any released version, brought up to this one. Its moves are checked when they are replayed. */
export function readRecord(value: unknown): GameRecord | undefined {
  const parsed = v.safeParse(AnyRecord, value);
  if (!parsed.success) return undefined;
  const sinceVersion2 = parsed.output.version === 1 ? fromVersion1(parsed.output) : parsed.output;
  const record = sinceVersion2.version === 2 ? fromVersion2(sinceVersion2) : sinceVersion2;
  return isConsistent(record) ? record : undefined;
}

/** Version 2 did not count new turns, but a copy that was played further has more turns in all. */
const fromVersion2 = (record: RecordV2): GameRecord =>
  // In place, since a spread that is then added to costs a large book a second.
  Object.assign<Omit<RecordV2, 'version'>, Pick<GameRecord, 'version' | 'kind' | 'newTurns'>>(record, {
    version: 3,
    kind: 'game',
    newTurns: countAllTurns(record),
  });

/** Version 1 kept one line, and not when or by whom its turns were made. Nothing is replayed here. */
function fromVersion1(record: RecordV1): RecordV2 {
  const { table, board, cursor, result, help } = record;
  const length = countTurns(record.turns);
  const hasThreeCells = table.kind === 'hard' || (!isNumbered(table) && board?.startsWith('Cells: 3'));
  // Field by field, for the same reason.
  return {
    version: 2,
    id: record.id,
    table,
    ...(board !== undefined && { board }),
    turns: record.turns,
    cursor,
    elapsed: record.elapsed,
    startedAt: record.startedAt,
    savedAt: record.savedAt,
    help,
    isPractice: record.isPractice,
    ...(record.isGuided && { isGuided: true }),
    result,
    rules: { game: 'freecell', cells: hasThreeCells ? 3 : 4 },
    branches: [],
    clock: [],
    // Before the player's first move, turns can only have come with a practice table or from the solver.
    makers: record.startedAt === null ? (record.isPractice ? 'l' : 's').repeat(length) : '',
    // The fewest acts that could have led there, so that a copy which was played further has more.
    acts: length + Number(cursor < length),
    bookmarks: [],
    ending: result && { turn: result.outcome === 'won' ? length : cursor, help, solverMoves: 0 },
  };
}
