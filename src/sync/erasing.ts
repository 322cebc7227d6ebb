// Erasing on all devices. An erasure names the items that its device had, so a game that it never saw is kept.

import type { Item } from '../record/items';
import { FORMAT_VERSION } from '../record/record-schema';
import { BOOK_STORES } from '../storage/database-schema';
import { finderIn, writeItems } from '../storage/item-rows';
import type { Erasure } from './box-items';
import { SPENT } from './folding';
import type { Letter } from './letter';
import type { LinkedStore } from './linked-store';
import { freshName } from './sealing';
import { inSlices } from './slices';

/** So many ids fit one file. */
const IDS_TO_AN_ERASURE = 30_000;

const idsIn = (erasures: readonly Erasure[]): Set<string> => new Set(erasures.flatMap(({ ids }) => ids));

export const erasuresIn = (letters: readonly Letter[]): Erasure[] =>
  letters.flatMap(({ boxItems }) => boxItems.filter((item) => item.kind === 'erasure'));

/** The erasures that name all that this device has. */
export async function erasuresOfAll(store: LinkedStore, at: number): Promise<Erasure[]> {
  return inSlices(await store.allIds(), IDS_TO_AN_ERASURE).map((ids) => ({
    kind: 'erasure',
    version: FORMAT_VERSION,
    id: `erasure/${freshName()}`,
    at,
    ids,
  }));
}

/**
 * Of the erasures that have arrived, gives those that the player must be asked about. The others are adopted:
 * those that would remove nothing here, and those from before the link, since a book that is linked on purpose
 * is one that the player wants.
 */
export async function erasuresToAsk(store: LinkedStore, letters: readonly Letter[]): Promise<Erasure[]> {
  const found = letters.filter(({ name }) => store.link.foundFiles.includes(name));
  await adopt(store, await store.unknownAmong(erasuresIn(found)));
  const later = await store.unknownAmong(erasuresIn(letters));
  const named = idsIn(later);
  if (named.size > 0 && (await store.allIds()).some((id) => named.has(id))) return later;
  await adopt(store, later);
  return [];
}

async function adopt(store: LinkedStore, erasures: readonly Erasure[]): Promise<void> {
  if (erasures.length === 0) return;
  for (const erasure of erasures) await store.keep(erasure);
  // Other devices drop these items from older files, so what is kept here must go into new ones.
  await spendFiles(store, idsIn(erasures), () => true);
}

/** Marks the files that hold any of the `named` items to be written anew, with the items that are kept. */
async function spendFiles(
  store: LinkedStore,
  named: Set<string>,
  isKept: (id: string) => boolean,
): Promise<void> {
  const ledger = store.transaction.objectStore('ledger');
  for (const { name, order, current, behind, weight } of await store.entries(await ledger.getAllKeys())) {
    if (![...current, ...behind].some((id) => named.has(id))) continue;
    const rest = { order, current: current.filter(isKept), behind: behind.filter(isKept) };
    await ledger.put(weight === undefined ? rest : { ...rest, weight: SPENT }, name);
  }
}

/** Removes what the erasures name. */
export async function obey(store: LinkedStore, erasures: readonly Erasure[]): Promise<void> {
  const { transaction } = store;
  // Another tab may have obeyed already, and the player may have brought the book back since.
  const unknown = await store.unknownAmong(erasures);
  const erased = idsIn(unknown);
  const isKept = (id: string) => !erased.has(id);
  const keys = await transaction.objectStore('items').getAllKeys();
  const kept = await Promise.all(keys.filter((key) => isKept(String(key))).map(finderIn(transaction)));
  await Promise.all(BOOK_STORES.map((name) => transaction.objectStore(name).clear()));
  await writeItems(transaction, { items: kept.filter((item): item is Item => !!item), unreadable: [] });
  await spendFiles(store, erased, isKept);
  for (const erasure of unknown) await store.keepAndOwe(erasure);
}
