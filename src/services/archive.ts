import { type IDBPDatabase, openDB } from 'idb';
import { parseJson } from '../club/book';
import { fieldsOf, type GameRecord, isNewer, isRecord, supersedes } from '../club/record';

const GAMES = 'games';
const SET_ASIDE = 'setAside';
/** Reading costs far more for each value than for each byte, so records are stored in this many bundles. */
const BUNDLES = 256;
/** Bundles are read a few at a time, so that a large book never holds up a frame for long. */
const PAGE = 16;

const bundleOf = (id: string): number =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % BUNDLES, 0);

/** A bundle is a list in JSON, which parses faster than stored objects load. Anything else is one unreadable entry. */
function entriesOf(bundle: unknown): unknown[] {
  const entries = typeof bundle === 'string' ? parseJson(bundle) : undefined;
  return Array.isArray(entries) ? entries : bundle === undefined ? [] : [bundle];
}

/** An unreadable entry stays beside the record of the same id, and a newer release's keeps the record out. */
function merged(entries: readonly unknown[], records: readonly GameRecord[]): unknown[] {
  const isSound = (entry: unknown) => isRecord(entry) || isNewer(entry);
  const byId = new Map(entries.filter(isSound).map((entry) => [fieldsOf(entry).id ?? entry, entry]));
  for (const record of records) {
    const old = byId.get(record.id);
    if (old === undefined || (isRecord(old) && supersedes(record, old))) byId.set(record.id, record);
  }
  return [...byId.values(), ...entries.filter((entry) => !isSound(entry))];
}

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
    const readPage = async (_: unknown, page: number) => {
      const bundles = await transaction
        .objectStore(GAMES)
        .getAll(IDBKeyRange.bound(page * PAGE, (page + 1) * PAGE - 1));
      for (const entry of bundles.flatMap(entriesOf))
        (isRecord(entry) ? contents.records : contents.unreadable).push(entry);
    };
    await Promise.all(Array.from({ length: BUNDLES / PAGE }, readPage));
    return contents;
  }

  /** Files records in one transaction, so that all are stored or none. */
  async file(records: readonly GameRecord[], unreadable: readonly unknown[] = []): Promise<void> {
    const transaction = (await this.open()).transaction([GAMES, SET_ASIDE], 'readwrite', {
      durability: 'strict',
    });
    const games = transaction.objectStore(GAMES);
    const setAside = (value: unknown) => transaction.objectStore(SET_ASIDE).put(value, JSON.stringify(value));
    const bundles = Array.from({ length: BUNDLES }, (): GameRecord[] => []);
    for (const record of records) bundles[bundleOf(record.id)].push(record);
    const merge = async (added: GameRecord[], key: number) => {
      if (added.length > 0)
        await games.put(JSON.stringify(merged(entriesOf(await games.get(key)), added)), key);
    };
    await Promise.all([transaction.done, ...bundles.map(merge), ...unreadable.map(setAside)]);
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
        database.createObjectStore(GAMES);
        database.createObjectStore(SET_ASIDE);
      },
      blocking: forget,
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}
