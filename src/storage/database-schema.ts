import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import { parseJson } from '../formats/json';
import type { Addition } from '../record/addition';
import { isOpen } from '../record/attempt';
import { type Item, readItem } from '../record/items';

/** An item as JSON. `open` is there only on an open game, which makes the index a short one. */
export interface Row {
  readonly json: string;
  readonly open?: 1;
}

/** This browser's place in a box on the relay. */
export interface Link {
  readonly code: string;
  /** Fresh for each link, so work that was begun for an earlier one can be told. */
  readonly device: string;
  readonly hasJoined: boolean;
  /** The names that the box had when this device came. */
  readonly foundFiles: readonly string[];
  /** The player has asked here for the box to be closed. */
  readonly isClosing: boolean;
  /** How many entries the ledger has ever had. */
  readonly entries: number;
}

/** What this device knows of one file on the relay. */
export interface LedgerEntry {
  readonly order: number;
  /** The ids of the items of which it had all that this device then knew, and of its other items. */
  readonly current: readonly string[];
  readonly behind: readonly string[];
  /** The length of its items' text. Only a file that was wholly read has one. */
  readonly weight?: number;
}

export interface Schema extends DBSchema {
  items: { key: string | [string]; value: Row; indexes: { open: number } };
  /** What long games have gained since their rows were written. A key is the game's id and the addition's name. */
  additions: { key: [string, string]; value: Addition };
  /** Bundles of summaries, written with the games that they derive from. */
  summaries: { key: number; value: string };
  /** Bundles of version 1 records that are still to be migrated. */
  games: { key: number; value: unknown };
  setAside: { key: string; value: unknown };
  /** It is `closed` from when the box was found closed until the player has been told. */
  link: { key: 'link'; value: Link | 'closed' };
  /** The ids of the items that have changed here since the last sync. */
  owed: { key: string; value: true };
  ledger: { key: string; value: LedgerEntry; indexes: { weight: number } };
  /** Items that mean something only in this box, and are never exported. */
  boxItems: { key: string; value: unknown };
  /** What has been verified of each circle, in parts. A key is the circle's id and the part's name. */
  circles: { key: [string, string]; value: string };
}

export const BOOK_STORES = ['items', 'additions', 'summaries', 'games', 'setAside'] as const;
export const LINK_STORES = ['link', 'owed', 'ledger', 'boxItems'] as const;
export const STORES = [...BOOK_STORES, ...LINK_STORES, 'circles'] as const;

/** Arrays sort after all strings, so that the other items can be read as one range, without the games. */
export const databaseKeyOf = ({ kind, id }: Item): string | [string] => (kind === 'game' ? id : [id]);
export const otherItemKeys = (): IDBKeyRange => IDBKeyRange.lowerBound([]);
export const gameKeys = (): IDBKeyRange => IDBKeyRange.upperBound([], true);

export const additionKeys = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const rowOf = (item: Item): Row => ({
  json: JSON.stringify(item),
  ...(item.kind === 'game' && isOpen(item) && { open: 1 }),
});

/** Text that is no JSON stays as it is, to be set aside. */
export const valueIn = ({ json }: Row): unknown => parseJson(json) ?? json;

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Each step makes the next version of the database. One that has been released never changes. */
const UPGRADES: readonly ((database: IDBPDatabase, transaction: Upgrading) => unknown)[] = [
  (database) => {
    database.createObjectStore('games');
    database.createObjectStore('setAside');
  },
  (database) => {
    database.createObjectStore('attempts').createIndex('open', 'open');
    database.createObjectStore('summaries');
  },
  (database) => database.createObjectStore('extras'),
  gatherItems,
  (database) => {
    for (const name of ['link', 'owed', 'boxItems']) database.createObjectStore(name);
    database.createObjectStore('ledger').createIndex('weight', 'weight');
  },
  (database) => database.createObjectStore('circles'),
  (database) => database.createObjectStore('additions'),
];

export const DATABASE_VERSION = UPGRADES.length;

export async function upgrade(database: IDBPDatabase, from: number, transaction: Upgrading): Promise<void> {
  for (const step of UPGRADES.slice(from)) await step(database, transaction);
}

/** The games keep their store under a new name, so a large book is not copied. Each is migrated as it is read. */
async function gatherItems(database: IDBPDatabase, transaction: Upgrading): Promise<void> {
  const items = transaction.objectStore('attempts');
  items.name = 'items';
  const move = async (json: string) => {
    const item = readItem(parseJson(json));
    if (item) await items.put(rowOf(item), databaseKeyOf(item));
    else await transaction.objectStore('setAside').put(valueIn({ json }), json);
  };
  const otherItems: string[] = await transaction.objectStore('extras').getAll();
  await Promise.all(otherItems.map(move));
  database.deleteObjectStore('extras');
}
