import { type Book, EMPTY_BOOK, type Summary, summariesOf, withSummaries } from '../book/book';
import {
  type Contents,
  gamesIn,
  type Item,
  mergeAll,
  mergeContents,
  otherItemsIn,
  readItem,
  showsPlay,
  sortOut,
} from '../record/items';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';
import { bundleOf, entriesIn, readBundles } from './bundles';
import { Database, NoDatabase, type Transaction } from './database';
import {
  databaseKeyOf,
  gameKeys,
  otherItemKeys,
  rowOf,
  type Schema,
  STORES,
  valueIn,
} from './database-schema';
import { bookOf, changesFrom, type ItemStore, type Saved } from './item-store';

/**
 * The store in IndexedDB. Every read also looks in the bundles of version 1, so the book is whole at any
 * point of their migration.
 */
export class DatabaseStore implements ItemStore {
  constructor(private readonly database = new Database()) {}

  save(items: readonly Item[], unreadable: readonly unknown[] = []): Promise<Saved> {
    return this.database.run('readwrite', (transaction) => write(transaction, { items, unreadable }));
  }

  otherItems(): Promise<OtherItem[]> {
    return this.database.run('readonly', async (transaction) => {
      const rows = await transaction.objectStore('items').getAll(otherItemKeys());
      return otherItemsIn(sortOut(rows.map(valueIn)).items);
    });
  }

  inPlay(ids: readonly string[]): Promise<GameRecord[]> {
    return this.database.run('readonly', async (transaction) => {
      const open = await transaction.objectStore('items').index('open').getAllKeys();
      const items = await Promise.all([...new Set([...ids, ...open])].map(finderIn(transaction)));
      return gamesIn(items.filter((item) => item !== undefined));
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
          const { items, unreadable } = sortOut(entries);
          return { summaries: summariesOf(gamesIn(items)), unreadable: unreadable.length };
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
      const [setAside, rows, older] = await Promise.all([
        transaction.objectStore('setAside').getAll(),
        transaction.objectStore('items').getAll(),
        readBundles(transaction, 'games', sortOut),
      ]);
      return mergeContents([{ items: [], unreadable: setAside }, sortOut(rows.map(valueIn)), ...older]);
    });
  }

  async isEmpty(): Promise<boolean> {
    const firstKeys = await this.database.run('readonly', (transaction) =>
      Promise.all(STORES.map((name) => transaction.objectStore(name).getAllKeys(gameKeys(), 1))),
    );
    return firstKeys.flat().length === 0 && !(await this.otherItems()).some(showsPlay);
  }

  async erase(): Promise<void> {
    try {
      await this.database.run('readwrite', (transaction) =>
        Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
      );
    } catch (error) {
      if (!(error instanceof NoDatabase)) throw error;
    }
  }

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

/** Finds an item by its key. A game is merged with any copy in version 1. */
function finderIn(transaction: Transaction, onUnreadable?: (value: unknown) => void) {
  const bundles = new Map<number, Promise<Map<string, Item>>>();
  const readBundle = async (key: number) =>
    mergeAll(sortOut(entriesIn(await transaction.objectStore('games').get(key))).items).byId;
  const findOlder = async (id: string) => {
    const bundle = bundles.get(bundleOf(id)) ?? readBundle(bundleOf(id));
    bundles.set(bundleOf(id), bundle);
    return (await bundle).get(id);
  };
  return async (key: Schema['items']['key']): Promise<Item | undefined> => {
    const [row, older] = await Promise.all([
      transaction.objectStore('items').get(key),
      typeof key === 'string' ? findOlder(key) : undefined,
    ]);
    const own = row && readItem(valueIn(row));
    if (row && !own) onUnreadable?.(valueIn(row));
    return own && older ? mergeAll([own, older]).byId.get(own.id) : (own ?? older);
  };
}

async function write(transaction: Transaction<'readwrite'>, contents: Contents): Promise<Saved> {
  const unreadable = [...contents.unreadable];
  const find = finderIn(transaction, (value) => unreadable.push(value));
  const { changed, clashes } = await changesFrom(contents.items, (item) => find(databaseKeyOf(item)));
  await Promise.all([
    ...changed.map(async (item) => transaction.objectStore('items').put(rowOf(item), databaseKeyOf(item))),
    writeSummaries(transaction, summariesOf(gamesIn(changed))),
    ...[...unreadable, ...clashes].map(async (value) =>
      transaction.objectStore('setAside').put(value, JSON.stringify(value)),
    ),
  ]);
  return { changed, clashes };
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
