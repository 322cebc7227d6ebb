import type { Rung, Score } from '../record/attempt';
import { least } from '../record/least';
import { scoreOrder } from '../record/merge';
import type { GameRecord } from '../record/record-schema';
import type { Table } from '../record/table';

/** What the statistics and the log need of an attempt. Its turns stay in the store until they are wanted. */
export interface Summary {
  readonly id: string;
  readonly table: Table;
  /** When it began, in milliseconds since 1970. */
  readonly date: number;
  readonly isPractice: boolean;
  readonly result: Score;
  /** The name in the challenge that it raced. */
  readonly rival?: string;
  readonly rung?: Rung;
}

/** Of those that have a result. */
export const summariesOf = (records: readonly GameRecord[]): Summary[] =>
  records.flatMap(({ id, table, startedAt, savedAt, isPractice, result, ending, rival, rung }) =>
    result && ending
      ? [
          {
            id,
            table,
            date: startedAt ?? savedAt,
            isPractice,
            result: {
              solverMoves: ending.solverMoves,
              ...result,
              ...(ending.help.length > 0 && { help: ending.help }),
            },
            ...(rival && { rival: rival.name }),
            ...(rung && { rung }),
          },
        ]
      : [],
  );

/** Every finished game, by id. All statistics are derived from it, so that no result can count twice. */
export interface Book {
  readonly games: ReadonlyMap<string, Summary>;
  /** How many stored records this release cannot read. */
  readonly unreadable: number;
}

export const EMPTY_BOOK: Book = { games: new Map(), unreadable: 0 };

/** Of two summaries of one attempt, the one whose result a merge would keep stands. */
export function withSummaries(book: Book, added: readonly Summary[]): Book {
  if (added.length === 0) return book;
  const games = new Map(book.games);
  for (const summary of added) {
    const old = games.get(summary.id);
    games.set(
      summary.id,
      old ? least(summary, old, ({ result, rung }) => scoreOrder(result, !!rung)) : summary,
    );
  }
  return { ...book, games };
}
