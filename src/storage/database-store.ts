import { type Book, EMPTY_BOOK, type Summary, summariesOf, withSummaries } from '../book/book';
import { type Addition, nameOf, withAllAdditions } from '../record/addition';
import {
  type Contents,
  gamesIn,
  type Item,
  mergeContents,
  otherItemsIn,
  showsPlay,
  sortOut,
} from '../record/items';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';
import { entriesIn, readBundles } from './bundles';
import { Database, NoDatabase, type Transaction } from './database';
import { BOOK_STORES, gameKeys, otherItemKeys, STORES, valueIn } from './database-schema';
import { additionsIn, finderIn, writeItems } from './item-rows';
import { bookOf, type ItemStore, type Saved } from './item-store';
import { owe } from './stored-link';

/**
 * The store in IndexedDB. Every read also looks in the bundles of version 1, so the book is whole at any
 * point of their migration.
 */
export class DatabaseStore implements ItemStore {
  constructor(private readonly database = new Database()) {}

  save(items: readonly Item[], unreadable: readonly unknown[] = []): Promise<Saved> {
    return this.database.run('readwrite', (transaction) => write(transaction, { items, unreadable }));
  }

  add(additions: readonly Addition[]): Promise<void> {
    return this.database.run('readwrite', async (transaction) => {
      const store = transaction.objectStore('additions');
      await Promise.all(additions.map(async (each) => store.put(each, [each.id, nameOf(each)])));
      await owe(
        transaction,
        additions.map(({ id }) => id),
      );
    });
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
      const [additions, setAside, rows, older] = await Promise.all([
        additionsIn(transaction),
        transaction.objectStore('setAside').getAll(),
        transaction.objectStore('items').getAll(),
        readBundles(transaction, 'games', sortOut),
      ]);
      const parts = [{ items: [], unreadable: setAside }, sortOut(rows.map(valueIn)), ...older];
      return withAllAdditions(mergeContents(parts), additions);
    });
  }

  async isEmpty(): Promise<boolean> {
    const firstKeys = await this.database.run('readonly', (transaction) =>
      Promise.all(BOOK_STORES.map((name) => transaction.objectStore(name).getAllKeys(gameKeys(), 1))),
    );
    return firstKeys.flat().length === 0 && !(await this.otherItems()).some(showsPlay);
  }

  /** It unlinks the device too, or the relay would fill the book again. */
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

async function write(transaction: Transaction<'readwrite'>, contents: Contents): Promise<Saved> {
  const saved = await writeItems(transaction, contents);
  const ids = saved.changed.map(({ id }) => id);
  await owe(transaction, ids);
  return saved;
}
