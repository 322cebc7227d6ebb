// Finds and writes items inside a transaction.

import { type Summary, summariesOf } from '../book/book';
import { type Addition, readAddition, withAdditions } from '../record/addition';
import { type Contents, gamesIn, type Item, mergeAll, readItem, sortOut } from '../record/items';
import { bundleOf, entriesIn } from './bundles';
import type { Transaction } from './database';
import { additionKeys, databaseKeyOf, rowOf, type Schema, valueIn } from './database-schema';
import { changesFrom, type Saved } from './item-store';

export const additionsIn = async (transaction: Transaction): Promise<Addition[]> =>
  (await transaction.objectStore('additions').getAll()).flatMap((value) => readAddition(value) ?? []);

/** Finds an item by its key. A game is merged with its additions, and with any copy in version 1. */
export function finderIn(transaction: Transaction, onUnreadable?: (value: unknown) => void) {
  const bundles = new Map<number, Promise<Map<string, Item>>>();
  let additions: Promise<Addition[]> | undefined;
  const readBundle = async (key: number) =>
    mergeAll(sortOut(entriesIn(await transaction.objectStore('games').get(key))).items).byId;
  const findOlder = async (id: string) => {
    const bundle = bundles.get(bundleOf(id)) ?? readBundle(bundleOf(id));
    bundles.set(bundleOf(id), bundle);
    return (await bundle).get(id);
  };
  return async (key: Schema['items']['key']): Promise<Item | undefined> => {
    // They are few, so one reading serves all the games of a large import.
    additions ??= additionsIn(transaction);
    const [added, row, older] = await Promise.all([
      additions,
      transaction.objectStore('items').get(key),
      typeof key === 'string' ? findOlder(key) : undefined,
    ]);
    const own = row && readItem(valueIn(row));
    if (row && !own) onUnreadable?.(valueIn(row));
    const item = own && older ? mergeAll([own, older]).byId.get(own.id) : (own ?? older);
    return item?.kind === 'game' ? withAdditions(item, added) : item;
  };
}

export async function writeItems(transaction: Transaction<'readwrite'>, contents: Contents): Promise<Saved> {
  const unreadable = [...contents.unreadable];
  const find = finderIn(transaction, (value) => unreadable.push(value));
  const { changed, clashes } = await changesFrom(contents.items, (item) => find(databaseKeyOf(item)));
  await Promise.all([
    ...changed.map(async (item) => transaction.objectStore('items').put(rowOf(item), databaseKeyOf(item))),
    dropAdditions(transaction, changed),
    writeSummaries(transaction, summariesOf(gamesIn(changed))),
    ...[...unreadable, ...clashes].map(async (value) =>
      transaction.objectStore('setAside').put(value, JSON.stringify(value)),
    ),
  ]);
  return { changed, clashes };
}

/** A game that is written has been merged with all of its additions. */
async function dropAdditions(transaction: Transaction<'readwrite'>, written: readonly Item[]): Promise<void> {
  const store = transaction.objectStore('additions');
  const added = new Set((await store.getAllKeys()).map(([id]) => id));
  await Promise.all(
    written.filter(({ id }) => added.has(id)).map(({ id }) => store.delete(additionKeys(id))),
  );
}

async function writeSummaries(transaction: Transaction<'readwrite'>, summaries: Summary[]): Promise<void> {
  const store = transaction.objectStore('summaries');
  const added = new Map<number, Map<string, Summary>>();
  for (const summary of summaries) {
    const key = bundleOf(summary.id);
    added.set(key, (added.get(key) ?? new Map()).set(summary.id, summary));
  }
  const rebundle = async ([key, fresh]: [number, Map<string, Summary>]) => {
    const kept = (entriesIn(await store.get(key)) as Summary[]).filter(({ id }) => !fresh.has(id));
    await store.put(JSON.stringify([...kept, ...fresh.values()]), key);
  };
  await Promise.all([...added].map(rebundle));
}
