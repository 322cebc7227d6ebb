import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

interface Schema extends DBSchema {
  /** A record as JSON, by its id. `open` is there only while the game is, which makes the index a short one. */
  attempts: { key: string; value: { readonly json: string; readonly open?: 1 }; indexes: { open: number } };
  /** Bundles of summaries, written with the records that they derive from. */
  summaries: { key: number; value: string };
  /** Bundles of version 1 records that are still to be migrated. */
  games: { key: number; value: unknown };
  /** An extra as JSON, by its id. */
  extras: { key: string; value: string };
  setAside: { key: string; value: unknown };
}

export const STORES = ['attempts', 'summaries', 'extras', 'games', 'setAside'] as const;

export type Transaction<Access extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Schema,
  typeof STORES,
  Access
>;

/** The connection to IndexedDB, which is opened when it is wanted, and again whenever it has closed. */
export class Database {
  private opening?: Promise<IDBPDatabase<Schema>>;

  /** Does `work` in one transaction, all of it or none. It must be safe to repeat. */
  async run<Access extends 'readonly' | 'readwrite', T>(
    access: Access,
    work: (transaction: Transaction<Access>) => Promise<T>,
  ): Promise<T> {
    const attempt = async (opening: Promise<IDBPDatabase<Schema>>) => {
      const transaction = (await opening).transaction(STORES, access, { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        // Left alone, a transaction commits whatever was done before the error.
        transaction.abort();
        throw error;
      });
      return (await Promise.all([working, transaction.done]))[0];
    };
    const opening = this.open();
    try {
      return await attempt(opening);
    } catch {
      // A browser may close a connection without a word, so one failure says nothing of the disk.
      this.close(opening);
      return attempt(this.open());
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.opening ??= this.connect();
    return this.opening;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>('freecell', 3, {
      // Only stores are added here, so a tab of version 1 can go on using its own.
      upgrade(database, from) {
        if (from < 1) for (const name of ['games', 'setAside'] as const) database.createObjectStore(name);
        database.createObjectStore('extras');
        if (from >= 2) return;
        database.createObjectStore('attempts').createIndex('open', 'open');
        database.createObjectStore('summaries');
      },
      blocking: () => this.close(this.opening),
    });
  }

  private close(opening: Database['opening']): void {
    if (this.opening === opening) this.opening = undefined;
    opening?.then(
      (database) => database.close(),
      () => undefined,
    );
  }
}
