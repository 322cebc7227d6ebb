// The little of syncing that every player's storage must know.

import type { Database, Transaction } from './database';
import type { Link } from './database-schema';

export const linkIn = (transaction: Transaction): Promise<Link | 'closed' | undefined> =>
  transaction.objectStore('link').get('link');

export const readLink = (database: Database): Promise<Link | 'closed' | undefined> =>
  database.run('readonly', linkIn);

/** In the transaction that changes the items, so that no crash can hide a change from the relay. */
export async function owe(transaction: Transaction<'readwrite'>, ids: readonly string[]): Promise<void> {
  if (ids.length === 0 || typeof (await linkIn(transaction)) !== 'object') return;
  await Promise.all(ids.map(async (id) => transaction.objectStore('owed').put(true, id)));
}

/** The player has been told that the box was closed. */
export const forgetClosing = (database: Database): Promise<void> =>
  database.run('readwrite', async (transaction) => {
    if ((await linkIn(transaction)) === 'closed') await transaction.objectStore('link').clear();
  });
