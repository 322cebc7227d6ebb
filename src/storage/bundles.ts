import { parseJson } from '../formats/json';
import type { Transaction } from './database';

/** Reading costs far more for each value than for each byte, so what is read whole is kept in this many bundles. */
const BUNDLES = 256;
/** Bundles are read a few at a time, so that a large book never holds up a frame for long. */
const PAGE = 16;

export const bundleOf = (id: string): number =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % BUNDLES, 0);

/** A bundle is a list in JSON, which parses faster than stored objects load. Anything else is one unreadable entry. */
export function entriesIn(bundle: unknown): unknown[] {
  const entries = typeof bundle === 'string' ? parseJson(bundle) : undefined;
  return Array.isArray(entries) ? entries : bundle === undefined ? [] : [bundle];
}

/** What `read` makes of the entries of each page of a store's bundles. */
export function readBundles<T>(
  transaction: Transaction,
  store: 'summaries' | 'games',
  read: (entries: unknown[]) => T,
): Promise<T[]> {
  const readPage = async (_: unknown, page: number) => {
    const bundles = await transaction
      .objectStore(store)
      .getAll(IDBKeyRange.bound(page * PAGE, (page + 1) * PAGE - 1));
    return read(bundles.flatMap(entriesIn));
  };
  return Promise.all(Array.from({ length: BUNDLES / PAGE }, readPage));
}
