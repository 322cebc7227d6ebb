import { type Book, EMPTY_BOOK, summariesOf, withSummaries } from '../club/book';
import type { Extra } from '../club/extras';
import { mergeAll, mergeRecords } from '../club/record';
import type { GameRecord } from '../club/record-schema';

export interface Contents {
  readonly records: readonly GameRecord[];
  /** Kept as it was found, so that a later release may try. */
  readonly unreadable: readonly unknown[];
}

export interface Saved {
  /** The records that brought something new, as merged. */
  readonly changed: readonly GameRecord[];
  /** Those that were set aside, because their id is that of another table. */
  readonly clashes: readonly GameRecord[];
}

/** Where records are kept. Nothing in it is ever replaced, only merged. Every method rejects if the disk fails. */
export interface GameStore {
  /** Stores all of it or none. */
  save(
    records: readonly GameRecord[],
    unreadable?: readonly unknown[],
    extras?: readonly Extra[],
  ): Promise<Saved>;
  /** As they were stored, so one may be of a kind that this release cannot read. */
  extras(): Promise<unknown[]>;
  /** Every open game, and those of these ids, open or not. The rest of the book is not read. */
  inPlay(ids: readonly string[]): Promise<GameRecord[]>;
  book(): Promise<Book>;
  everything(): Promise<Contents>;
  isEmpty(): Promise<boolean>;
  erase(): Promise<void>;
}

export const bookOf = ({ records, unreadable }: Contents): Book =>
  withSummaries({ ...EMPTY_BOOK, unreadable: unreadable.length }, summariesOf(records));

/** What saving comes to, in any store: the records to write, and those to set aside. */
export async function changesFrom(
  records: readonly GameRecord[],
  stored: (id: string) => Promise<GameRecord | undefined>,
): Promise<Saved> {
  const { byId, clashes } = mergeAll(records);
  const changed: GameRecord[] = [];
  const compare = async (record: GameRecord) => {
    const known = await stored(record.id);
    const merged = known ? mergeRecords(known, record) : record;
    if (!merged) clashes.push(record);
    else if (merged !== known) changed.push(merged);
  };
  await Promise.all([...byId.values()].map(compare));
  return { changed, clashes };
}
