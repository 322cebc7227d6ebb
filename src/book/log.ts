import { type Attempt, countMoves, type Score, turnsOnTable } from '../record/attempt';
import { isNumbered } from '../record/table';
import type { Summary } from './book';

const LAST = Number.MAX_SAFE_INTEGER;

/** A line of the log: a finished game, or an open one with its figures so far. */
export interface LogEntry extends Omit<Summary, 'result'> {
  readonly result: Pick<Score, 'time' | 'moves' | 'isClean'> & {
    readonly outcome: Score['outcome'] | 'open';
  };
}

export const openEntry = (attempt: Attempt): LogEntry => ({
  id: attempt.id,
  table: attempt.table,
  date: attempt.startedAt ?? attempt.savedAt,
  isPractice: attempt.isPractice,
  rival: attempt.rival?.name,
  result: {
    outcome: 'open',
    time: attempt.elapsed,
    moves: countMoves(attempt.turns, turnsOnTable(attempt)),
    isClean: false,
  },
});

/** The columns that the log sorts by, each giving an entry's place. */
export const LOG_ORDERS = {
  date: ({ date }) => date,
  table: ({ table }) => (isNumbered(table) ? table.deal : LAST - Number(table.kind === 'shuffle')),
  result: ({ result }) => ({ won: Number(!result.isClean), lost: 2, open: 3 })[result.outcome],
  time: ({ result }) => result.time,
  moves: ({ result }) => result.moves,
} satisfies Record<string, (entry: LogEntry) => number>;

export type LogOrder = keyof typeof LOG_ORDERS;

export function sortLog(entries: readonly LogEntry[], order: LogOrder, isDescending: boolean): LogEntry[] {
  return entries
    .map((entry) => ({ entry, place: LOG_ORDERS[order](entry) * (isDescending ? -1 : 1) }))
    .sort((a, b) => a.place - b.place || b.entry.date - a.entry.date)
    .map(({ entry }) => entry);
}
