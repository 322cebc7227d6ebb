import { type Book, EMPTY_BOOK, summariesOf, withSummaries } from '../book/book';
import type { Addition } from '../record/addition';
import { type Contents, gamesIn, type Item, mergeAll, mergeItems } from '../record/items';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';

export interface Saved {
  /** The items that brought something new, as merged. */
  readonly changed: readonly Item[];
  /** Those that were set aside, because their id is that of something else. */
  readonly clashes: readonly Item[];
}

/** Where items are kept. Nothing in it is ever replaced, only merged. Every method rejects if the disk fails. */
export interface ItemStore {
  /** Stores all of it or none. */
  save(items: readonly Item[], unreadable?: readonly unknown[]): Promise<Saved>;
  /** Every later reading of their games has these merged in. */
  add(additions: readonly Addition[]): Promise<void>;
  /** Every item that is not a game. */
  otherItems(): Promise<OtherItem[]>;
  /** Every open game, and those of these ids, open or not. The rest of the book is not read. */
  inPlay(ids: readonly string[]): Promise<GameRecord[]>;
  book(): Promise<Book>;
  everything(): Promise<Contents>;
  /** It holds nothing, or only settings. */
  isEmpty(): Promise<boolean>;
  erase(): Promise<void>;
  /** Moves one bundle of version 1 into the store, in one transaction. False when none was left. */
  migrateBundle(): Promise<boolean>;
}

export const recordById = async (
  store: Pick<ItemStore, 'inPlay'>,
  id: string,
): Promise<GameRecord | undefined> => (await store.inPlay([id])).find((each) => each.id === id);

export const bookOf = ({ items, unreadable }: Contents): Book =>
  withSummaries({ ...EMPTY_BOOK, unreadable: unreadable.length }, summariesOf(gamesIn(items)));

/** What saving comes to, in any store: the items to write, and those to set aside. */
export async function changesFrom(
  items: readonly Item[],
  storedCopyOf: (item: Item) => Promise<Item | undefined>,
): Promise<Saved> {
  const { byId, clashes } = mergeAll(items);
  const changed: Item[] = [];
  const compare = async (item: Item) => {
    const known = await storedCopyOf(item);
    const merged = known ? mergeItems(known, item) : item;
    if (!merged) clashes.push(item);
    else if (merged !== known) changed.push(merged);
  };
  await Promise.all([...byId.values()].map(compare));
  return { changed, clashes };
}
