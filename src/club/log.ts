import type { GameRecord } from './record';

const LAST = Number.MAX_SAFE_INTEGER;

export const movesIn = ({ result, turns, cursor }: GameRecord): number =>
  result?.moves ?? turns.split(' ', cursor).reduce((sum, turn) => sum + turn.split('+').length, 0);

export const dateOf = (record: GameRecord): number => record.startedAt ?? record.savedAt;

/** The columns that the log sorts by, each giving a record's place. */
export const LOG_ORDERS = {
  date: dateOf,
  table: ({ table }) => ('deal' in table ? table.deal : LAST - Number(table.kind === 'shuffle')),
  result: ({ result }) => (!result ? 3 : result.outcome === 'lost' ? 2 : Number(!result.isClean)),
  time: ({ result, elapsed }) => result?.time ?? elapsed,
  moves: movesIn,
} satisfies Record<string, (record: GameRecord) => number>;

export type LogOrder = keyof typeof LOG_ORDERS;

export function sortLog(records: Iterable<GameRecord>, order: LogOrder, isDescending: boolean): GameRecord[] {
  return Array.from(records, (record) => ({
    record,
    place: LOG_ORDERS[order](record) * (isDescending ? -1 : 1),
  }))
    .sort((a, b) => a.place - b.place || dateOf(b.record) - dateOf(a.record))
    .map(({ record }) => record);
}
