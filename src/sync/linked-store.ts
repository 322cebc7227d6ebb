// The stores that syncing keeps beside the book, inside one transaction.

import type { Database, Transaction } from '../storage/database';
import { type LedgerEntry, LINK_STORES, type Link } from '../storage/database-schema';
import { linkIn, owe } from '../storage/stored-link';
import { type BoxItem, type Erasure, readBoxItem } from './box-items';

export type Writing = Transaction<'readwrite'>;

/** The device was unlinked, erased or linked anew, perhaps in another tab, while a sync was under way. */
export class LinkChanged extends Error {}

const idsOfKind = (kind: BoxItem['kind']): IDBKeyRange => IDBKeyRange.bound(`${kind}/`, `${kind}/\uffff`);

export async function clearLink(transaction: Writing): Promise<void> {
  await Promise.all(LINK_STORES.map((name) => transaction.objectStore(name).clear()));
}

export class LinkedStore {
  constructor(
    readonly transaction: Writing,
    public link: Link,
  ) {}

  /** Does `work` in one transaction. Rejects with LinkChanged unless `link` still stands. */
  static async run<T>(database: Database, link: Link, work: (store: LinkedStore) => Promise<T>): Promise<T> {
    const done = await database.run('readwrite', async (transaction) => {
      const stored = await linkIn(transaction);
      if (typeof stored !== 'object' || stored.device !== link.device) return undefined;
      return { result: await work(new LinkedStore(transaction, stored)) };
    });
    if (!done) throw new LinkChanged();
    return done.result;
  }

  async update(change: Partial<Link>): Promise<void> {
    this.link = { ...this.link, ...change };
    await this.transaction.objectStore('link').put(this.link, 'link');
  }

  /** Adds a file to the ledger, as its latest. */
  async enter(name: string, entry: Omit<LedgerEntry, 'order'>): Promise<void> {
    await this.update({ entries: this.link.entries + 1 });
    await this.transaction.objectStore('ledger').put({ ...entry, order: this.link.entries }, name);
  }

  async entries(names: readonly string[]): Promise<(LedgerEntry & { readonly name: string })[]> {
    const ledger = this.transaction.objectStore('ledger');
    const found = await Promise.all(names.map((name) => ledger.get(name)));
    return found.flatMap((entry, index) => (entry ? [{ ...entry, name: names[index] }] : []));
  }

  async strikeOut(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => this.transaction.objectStore('ledger').delete(name)));
  }

  /** Of the files that the relay lists, those that were wholly read or written here, of all weights or of some. */
  async wholeFiles(listed: ReadonlySet<string>, weights?: IDBKeyRange): Promise<string[]> {
    const names = await this.transaction.objectStore('ledger').index('weight').getAllKeys(weights);
    return names.filter((name) => listed.has(name));
  }

  /** Of the book's items. */
  async allIds(): Promise<string[]> {
    return (await this.transaction.objectStore('items').getAllKeys()).flat();
  }

  async boxItem(id: string): Promise<BoxItem | undefined> {
    return readBoxItem(await this.transaction.objectStore('boxItems').get(id));
  }

  async boxItems<Kind extends BoxItem['kind']>(kind: Kind): Promise<(BoxItem & { kind: Kind })[]> {
    const values = await this.transaction.objectStore('boxItems').getAll(idsOfKind(kind));
    return values.map(readBoxItem).filter((item): item is BoxItem & { kind: Kind } => item?.kind === kind);
  }

  erasureIds(): Promise<string[]> {
    return this.transaction.objectStore('boxItems').getAllKeys(idsOfKind('erasure'));
  }

  /** Those of the `erasures` that this device has neither obeyed nor adopted. */
  async unknownAmong(erasures: readonly Erasure[]): Promise<Erasure[]> {
    const known = await this.erasureIds();
    return erasures.filter(({ id }) => !known.includes(id));
  }

  async keep(item: BoxItem): Promise<void> {
    await this.transaction.objectStore('boxItems').put(item, item.id);
  }

  async keepAndOwe(item: BoxItem): Promise<void> {
    await this.keep(item);
    await owe(this.transaction, [item.id]);
  }
}
