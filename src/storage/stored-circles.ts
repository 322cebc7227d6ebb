import { readItem } from '../record/items';
import { MEMBERSHIP } from '../record/secret-items';
import type { Database } from './database';
import { valueIn } from './database-schema';

/** Whether the player is in a circle, or has left one that has yet to be told. */
export const hasCircles = (database: Database): Promise<boolean> =>
  database.run('readonly', async (transaction) => {
    const [rows, verified] = await Promise.all([
      transaction.objectStore('items').getAll(IDBKeyRange.bound([MEMBERSHIP], [`${MEMBERSHIP}\uffff`])),
      transaction.objectStore('circles').count(),
    ]);
    const items = rows.map((row) => readItem(valueIn(row)));
    return verified > 0 || items.some((item) => item?.kind === 'membership' && !item.hasLeft);
  });
