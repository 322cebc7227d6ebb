import { isOpen } from '../club/attempt';
import { type Book, EMPTY_BOOK, type Summary, summariesOf, withSummaries } from '../club/book';
import { type Extra, mergeExtra, readExtra, withExtras } from '../club/extras';
import { readRecord } from '../club/migrations';
import { mergeAll } from '../club/record';
import type { GameRecord } from '../club/record-schema';
import { parseJson } from '../formats/json';
import { bundleOf, entriesIn, readBundles, sortOut } from './bundles';
import { Database, STORES, type Transaction } from './database';
import { bookOf, type Contents, changesFrom, type GameStore, type Saved } from './game-store';

/**
 * The store in IndexedDB. Every read also looks in the bundles of version 1, so the book is whole at any
 * point of their migration, and whatever a tab of that release still files there.
 */
export class DatabaseStore implements GameStore {
  private readonly database = new Database();

  save(
    records: readonly GameRecord[],
    unreadable: readonly unknown[] = [],
    extras: readonly Extra[] = [],
  ): Promise<Saved> {
    return this.database.run('readwrite', async (transaction) => {
      await writeExtras(transaction, extras);
      return write(transaction, { records, unreadable });
    });
  }

  extras(): Promise<unknown[]> {
    return this.database.run('readonly', async (transaction) =>
      (await transaction.objectStore('extras').getAll()).map((json) => parseJson(json) ?? json),
    );
  }

  inPlay(ids: readonly string[]): Promise<GameRecord[]> {
    return this.database.run('readonly', async (transaction) => {
      const open = await transaction.objectStore('attempts').index('open').getAllKeys();
      const records = await Promise.all([...new Set([...ids, ...open])].map(finderIn(transaction)));
      return records.filter((record) => record !== undefined);
    });
  }

  async book(): Promise<Book> {
    return (await this.summarised()) ?? bookOf(await this.everything());
  }

  /** The quick way to the book, unless a bundle of summaries is damaged. */
  private summarised(): Promise<Book | undefined> {
    return this.database.run('readonly', async (transaction) => {
      const [setAside, own, older] = await Promise.all([
        transaction.objectStore('setAside').count(),
        readBundles(transaction, 'summaries', (entries) => entries as Summary[]),
        readBundles(transaction, 'games', (entries) => {
          const { records, unreadable } = sortOut(entries);
          return { summaries: summariesOf(records), unreadable: unreadable.length };
        }),
      ]);
      if (own.some((page) => page.some((summary) => !summary?.result))) return undefined;
      const unreadable = older.reduce((sum, page) => sum + page.unreadable, setAside);
      return withSummaries({ ...EMPTY_BOOK, unreadable }, [
        ...older.flatMap((page) => page.summaries),
        ...own.flat(),
      ]);
    });
  }

  everything(): Promise<Contents> {
    return this.database.run('readonly', async (transaction) => {
      const [setAside, own, older] = await Promise.all([
        transaction.objectStore('setAside').getAll(),
        transaction.objectStore('attempts').getAll(),
        readBundles(transaction, 'games', sortOut),
      ]);
      const parts = [sortOut(own.map(({ json }) => parseJson(json) ?? json)), ...older];
      const { byId, clashes } = mergeAll(parts.flatMap((part) => part.records));
      return {
        records: [...byId.values()],
        unreadable: [...setAside, ...clashes, ...parts.flatMap((part) => part.unreadable)],
      };
    });
  }

  isEmpty(): Promise<boolean> {
    return this.database.run('readonly', async (transaction) => {
      const firsts = STORES.map((name) => transaction.objectStore(name).getAllKeys(null, 1));
      return (await Promise.all(firsts)).flat().length === 0;
    });
  }

  async erase(): Promise<void> {
    try {
      await this.database.run('readwrite', (transaction) =>
        Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
      );
    } catch (error) {
      // Where IndexedDB is missing or denied, nothing is in it.
      if (error instanceof DOMException && !['SecurityError', 'InvalidStateError'].includes(error.name))
        throw error;
    }
  }

  /** Moves one bundle of version 1 into the store, in one transaction. False when none was left. */
  migrateBundle(): Promise<boolean> {
    return this.database.run('readwrite', async (transaction) => {
      const bundle = await transaction.objectStore('games').openCursor();
      if (!bundle) return false;
      await bundle.delete();
      await write(transaction, sortOut(entriesIn(bundle.value)));
      return true;
    });
  }
}

/** Finds a record by its id, merged with any copy in version 1. */
function finderIn(transaction: Transaction, onUnreadable?: (json: string) => void) {
  const bundles = new Map<number, Promise<Map<string, GameRecord>>>();
  const readBundle = async (key: number) =>
    mergeAll(sortOut(entriesIn(await transaction.objectStore('games').get(key))).records).byId;
  return async (id: string): Promise<GameRecord | undefined> => {
    const bundle = bundles.get(bundleOf(id)) ?? readBundle(bundleOf(id));
    bundles.set(bundleOf(id), bundle);
    const [stored, older] = await Promise.all([transaction.objectStore('attempts').get(id), bundle]);
    const own = stored && readRecord(parseJson(stored.json));
    if (stored && !own) onUnreadable?.(stored.json);
    return mergeAll([own ?? [], older.get(id) ?? []].flat()).byId.get(id);
  };
}

async function writeExtras(transaction: Transaction<'readwrite'>, extras: readonly Extra[]): Promise<void> {
  const store = transaction.objectStore('extras');
  const put = async (extra: Extra) => {
    const json = await store.get(extra.id);
    const known = readExtra(parseJson(json ?? null));
    if (json && !known) await transaction.objectStore('setAside').put(parseJson(json) ?? json, json);
    await store.put(JSON.stringify(mergeExtra(known, extra)), extra.id);
  };
  await Promise.all([...withExtras(new Map(), extras).values()].map(put));
}

async function write(transaction: Transaction<'readwrite'>, contents: Contents): Promise<Saved> {
  const unreadable = [...contents.unreadable];
  const find = finderIn(transaction, (json) => unreadable.push(parseJson(json) ?? json));
  const { changed, clashes } = await changesFrom(contents.records, find);
  const [attempts, summaries] = [transaction.objectStore('attempts'), transaction.objectStore('summaries')];
  const added = new Map<number, Summary[]>();
  for (const summary of summariesOf(changed)) {
    const key = bundleOf(summary.id);
    added.set(key, [...(added.get(key) ?? []), summary]);
  }
  const rebundle = async ([key, fresh]: [number, Summary[]]) => {
    const kept = (entriesIn(await summaries.get(key)) as Summary[]).filter(
      ({ id }) => !fresh.some((each) => each.id === id),
    );
    await summaries.put(JSON.stringify([...kept, ...fresh]), key);
  };
  await Promise.all([
    ...changed.map(async (record) =>
      attempts.put({ json: JSON.stringify(record), ...(isOpen(record) && { open: 1 }) }, record.id),
    ),
    ...[...added].map(rebundle),
    ...[...unreadable, ...clashes].map(async (value) =>
      transaction.objectStore('setAside').put(value, JSON.stringify(value)),
    ),
  ]);
  return { changed, clashes };
}
