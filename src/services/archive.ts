import { type IDBPDatabase, openDB } from 'idb';
import { type GameRecord, isNewer, isRecord, supersedes } from '../club/record';

const GAMES = 'games';
const SET_ASIDE = 'setAside';
/** Read in pages, so that a large book never holds up a frame for long. */
const PAGE = 2500;

export interface Contents {
  readonly records: GameRecord[];
  readonly unreadable: unknown[];
}

/** The filed games, in IndexedDB. */
export class Archive {
  private opening?: Promise<IDBPDatabase>;

  async read(): Promise<Contents> {
    const transaction = (await this.open()).transaction([GAMES, SET_ASIDE]);
    const contents: Contents = { records: [], unreadable: await transaction.objectStore(SET_ASIDE).getAll() };
    for (let range: IDBKeyRange | undefined; ; ) {
      const page = await transaction.objectStore(GAMES).getAll(range, PAGE);
      for (const stored of page) (isRecord(stored) ? contents.records : contents.unreadable).push(stored);
      if (page.length < PAGE) return contents;
      range = IDBKeyRange.lowerBound(page[PAGE - 1].id, true);
    }
  }

  /** Files records in one transaction, so that all are stored or none. */
  async file(records: readonly GameRecord[], unreadable: readonly unknown[] = []): Promise<void> {
    const transaction = (await this.open()).transaction([GAMES, SET_ASIDE], 'readwrite', {
      durability: 'strict',
    });
    const games = transaction.objectStore(GAMES);
    const setAside = (value: unknown) => transaction.objectStore(SET_ASIDE).put(value, JSON.stringify(value));
    const merge = async (record: GameRecord) => {
      const old: unknown = await games.get(record.id);
      if (isNewer(old) || (isRecord(old) && !supersedes(record, old))) return;
      if (old !== undefined && !isRecord(old)) await setAside(old);
      await games.put(record);
    };
    await Promise.all([transaction.done, ...records.map(merge), ...unreadable.map(setAside)]);
  }

  async canOpen(): Promise<boolean> {
    try {
      return !!(await this.open());
    } catch {
      return false;
    }
  }

  async clear(): Promise<void> {
    const transaction = (await this.open()).transaction([GAMES, SET_ASIDE], 'readwrite');
    await Promise.all([
      transaction.done,
      transaction.objectStore(GAMES).clear(),
      transaction.objectStore(SET_ASIDE).clear(),
    ]);
  }

  private open(): Promise<IDBPDatabase> {
    const forget = () => {
      void this.opening?.then(
        (database) => database.close(),
        () => undefined,
      );
      this.opening = undefined;
    };
    // With no version named, a database that a later release has upgraded still opens.
    this.opening ??= openDB('freecell', undefined, {
      upgrade(database) {
        database.createObjectStore(GAMES, { keyPath: 'id' });
        database.createObjectStore(SET_ASIDE);
      },
      blocking: forget,
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}
