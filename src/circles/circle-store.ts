// Keeps what has been verified in IndexedDB, with a row for each day, so that one result rewrites little.

import type { Database, Transaction } from '../storage/database';
import { freshName } from '../sync/sealing';
import { NOTHING_VERIFIED, type Verified } from './verified';

/** The row that changes with every write, and the row with all but the days. */
const EDITION = 'edition';
const HEAD = 'head';

export interface Kept {
  readonly edition: string;
  readonly verified: Verified;
}

const rowsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, ''], [id, '\uffff']);

export class CircleStore {
  /** Another tab may write too, so each is used only while its edition is the stored one. */
  private readonly known = new Map<string, Kept>();

  constructor(private readonly database: Database) {}

  async ids(): Promise<string[]> {
    const keys = await this.database.run('readonly', (transaction) =>
      transaction.objectStore('circles').getAllKeys(),
    );
    return [...new Set(keys.map(([id]) => id))];
  }

  async read(id: string): Promise<Kept> {
    const kept = await this.database.run('readonly', (transaction) => this.load(transaction, id));
    this.known.set(id, kept);
    return kept;
  }

  /** Writes nothing where `update` gives back what it was given. */
  async change(id: string, update: (verified: Verified) => Verified): Promise<Verified> {
    const first = await this.read(id);
    const wanted = update(first.verified);
    if (wanted === first.verified) return wanted;
    const kept = await this.database.run('readwrite', async (transaction) => {
      const { verified: before } = await this.load(transaction, id);
      return write(transaction, id, before, before === first.verified ? wanted : update(before));
    });
    this.known.set(id, kept);
    return kept.verified;
  }

  drop(id: string): Promise<void> {
    this.known.delete(id);
    return this.database.run('readwrite', (transaction) =>
      transaction.objectStore('circles').delete(rowsOf(id)),
    );
  }

  private async load(transaction: Transaction, id: string): Promise<Kept> {
    const store = transaction.objectStore('circles');
    const edition = await store.get([id, EDITION]);
    const known = this.known.get(id);
    if (edition === undefined) return { edition: '', verified: NOTHING_VERIFIED };
    if (edition === known?.edition) return known;
    const [keys, texts] = await Promise.all([store.getAllKeys(rowsOf(id)), store.getAll(rowsOf(id))]);
    const rows = keys.flatMap(([, part], index) =>
      part === EDITION ? [] : [[part, JSON.parse(texts[index])]],
    );
    const { [HEAD]: head, ...days } = Object.fromEntries(rows);
    return { edition, verified: { ...head, days } };
  }
}

async function write(
  transaction: Transaction<'readwrite'>,
  id: string,
  before: Verified,
  verified: Verified,
): Promise<Kept> {
  const store = transaction.objectStore('circles');
  const { days, ...head } = verified;
  const edition = freshName();
  const changed = Object.keys({ ...before.days, ...days }).filter((date) => days[date] !== before.days[date]);
  await Promise.all([
    store.put(edition, [id, EDITION]),
    store.put(JSON.stringify(head), [id, HEAD]),
    ...changed.map((date) =>
      days[date] ? store.put(JSON.stringify(days[date]), [id, date]) : store.delete([id, date]),
    ),
  ]);
  return { edition, verified };
}
