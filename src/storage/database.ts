import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { DATABASE_VERSION, type Schema, STORES, upgrade } from './database-schema';

export type Transaction<Access extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Schema,
  typeof STORES,
  Access
>;

type Connection = IDBPDatabase<Schema>;

/** An opening can wait for ever, as when a frozen tab holds an older version of the database. */
const PATIENCE_MS = 4000;

/** This browser has no IndexedDB, or denies it to the site. So nothing is stored in it. */
export class NoDatabase extends Error {}

class NoAnswer extends Error {
  override readonly name = 'TimeoutError';
}

const isDenial = (error: unknown): boolean =>
  !(error instanceof DOMException) || ['SecurityError', 'InvalidStateError'].includes(error.name);

/** Left alone after an error, a transaction commits whatever was done before it. */
function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already, and the error that ended it is the one to report.
  }
}

/** The connection to IndexedDB, which is opened when it is wanted, and again whenever it has closed. */
export class Database {
  /** Called when an opening that was given up on succeeds after all. */
  onLateAnswer?: () => void;
  private opening?: Promise<Connection>;

  constructor(private readonly name = 'freecell') {}

  /** Does `work` in one transaction, all of it or none. It must be safe to repeat. */
  async run<Access extends 'readonly' | 'readwrite', T>(
    access: Access,
    work: (transaction: Transaction<Access>) => Promise<T>,
  ): Promise<T> {
    const attempt = async (opening: Promise<Connection>) => {
      const transaction = (await opening).transaction(STORES, access, { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        abort(transaction);
        throw error;
      });
      return (await Promise.all([working, transaction.done]))[0];
    };
    const opening = this.open();
    try {
      return await attempt(opening);
    } catch (error) {
      // Another opening would only queue behind the first.
      if (error instanceof NoAnswer) throw error;
      // A browser may close a connection without a word, so one failure says nothing of the disk.
      this.close(opening);
      return attempt(this.open());
    }
  }

  private open(): Promise<Connection> {
    this.opening ??= this.connectInTime();
    return this.opening;
  }

  private connectInTime(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        reject(new NoAnswer());
        connecting.then(
          () => {
            this.opening = connecting;
            this.onLateAnswer?.();
          },
          () => this.close(this.opening),
        );
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      // An upgrade that has begun will end, however long it takes.
      const stopTimer = () => clearTimeout(timer);
      const connecting = this.connect(stopTimer);
      connecting.then(resolve, reject).finally(stopTimer);
    });
  }

  private async connect(onUpgrade: () => void): Promise<Connection> {
    try {
      // An upgrade meets the stores of earlier versions, so only the open connection has the schema's type.
      const connection = await openDB(this.name, DATABASE_VERSION, {
        upgrade(database, from, _, transaction) {
          onUpgrade();
          // The opening is what reports a failed upgrade.
          transaction.done.catch(() => undefined);
          upgrade(database, from, transaction).catch(() => abort(transaction));
        },
        blocking: () => this.close(this.opening),
      });
      return connection as Connection;
    } catch (error) {
      throw isDenial(error) ? new NoDatabase(String(error)) : error;
    }
  }

  private close(opening: Database['opening']): void {
    if (this.opening === opening) this.opening = undefined;
    opening?.then(
      (database) => database.close(),
      () => undefined,
    );
  }
}
