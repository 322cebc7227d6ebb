// Small files are folded into larger ones, so that a box stays short to list and an item is rewritten only a few times.

import type { LinkedStore } from './linked-store';

/** The weight of a file that holds erased items, and must go at once. */
export const SPENT = 0;

const FILES_TO_A_FOLD = 8;
/** The weights at which each tier of files begins. Those of the last are left as they are. */
const TIERS = [1, 6000, 48_000, 384_000];

export interface Fold {
  readonly names: readonly string[];
  /** Of all the items in them. */
  readonly ids: readonly string[];
}

/** Those that hold erased items, and those that did not open on some device. */
async function urgentFiles(store: LinkedStore, listed: ReadonlySet<string>): Promise<string[]> {
  const unopened = (await store.boxItems('device')).flatMap((device) => device.unopened);
  const damaged = (await store.wholeFiles(listed)).filter((name) => unopened.includes(name));
  return [...new Set([...(await store.wholeFiles(listed, IDBKeyRange.only(SPENT))), ...damaged])];
}

async function fullTier(store: LinkedStore, listed: ReadonlySet<string>): Promise<string[] | undefined> {
  const weights = TIERS.slice(1).map((limit, tier) => IDBKeyRange.bound(TIERS[tier], limit, false, true));
  const tiers = await Promise.all(weights.map((range) => store.wholeFiles(listed, range)));
  return tiers.find(({ length }) => length >= FILES_TO_A_FOLD);
}

/**
 * The next files to be written anew and then deleted, if any. Only files that were wholly read are among them.
 * Tiers are folded only `afterPut`, so that devices which merely follow do not all fold the same files.
 */
export async function nextFold(
  store: LinkedStore,
  listed: ReadonlySet<string>,
  afterPut: boolean,
): Promise<Fold | undefined> {
  const urgent = await urgentFiles(store, listed);
  const names = urgent.length > 0 ? urgent : afterPut && (await fullTier(store, listed));
  if (!names) return undefined;
  const entries = await store.entries(names);
  return { names, ids: [...new Set(entries.flatMap(({ current, behind }) => [...current, ...behind]))] };
}
