// What the relay lacks, and the files that carry it there.
//
// The ledger says what each file holds. An item is safe if the latest entry that has it as current names a file
// that the relay lists, and it has not changed since. So a put that failed and a file that the relay has lost
// are one case: an entry without its file.

import { finderIn } from '../storage/item-rows';
import type { DeviceItem } from './box-items';
import { makeLetter, travels } from './letter';
import type { LinkedStore } from './linked-store';
import { freshName } from './sealing';

/** A file is full once its text is this long. It seals to about a third of that. */
const FULL_WEIGHT = 1_000_000;
/** Items are looked up this many at a time. */
const SLICE = 100;

export interface Due {
  /** Of their entry, which has no file. */
  readonly name: string;
  readonly ids: readonly string[];
}

/** Enters items as lacking from the relay, until a later entry has them. */
export async function enterAsDue(store: LinkedStore, ids: readonly string[]): Promise<Due> {
  const name = freshName();
  await store.enter(name, { current: ids, behind: [] });
  return { name, ids };
}

/** Gathers all that the relay lacks into one entry, if it lacks anything. */
export async function gatherDue(store: LinkedStore, listed: ReadonlySet<string>): Promise<Due | undefined> {
  const owed = store.transaction.objectStore('owed');
  const due = new Set(await owed.getAllKeys());
  const names = await store.transaction.objectStore('ledger').getAllKeys();
  const missing = names.filter((name) => !listed.has(name));
  if (due.size === 0 && missing.length === 0) return undefined;
  for (const id of await unsafeIds(store, missing, names)) due.add(id);
  const ids = [...due].filter(travels);
  await Promise.all([owed.clear(), store.strikeOut(missing)]);
  return ids.length > 0 ? enterAsDue(store, ids) : undefined;
}

async function unsafeIds(store: LinkedStore, missing: string[], names: string[]): Promise<string[]> {
  const lost = await store.entries(missing);
  const lastLost = new Map<string, number>();
  for (const { current, order } of lost.sort((a, b) => a.order - b.order))
    for (const id of current) lastLost.set(id, order);
  if (lastLost.size === 0) return [];
  for (const { current, order } of await store.entries(names))
    for (const id of current) if (order > (lastLost.get(id) ?? order)) lastLost.delete(id);
  return [...lastLost.keys()];
}

export interface Packed {
  readonly name: string;
  readonly text: string;
  /** The ids that did not fit. */
  readonly rest: readonly string[];
}

/**
 * A file of as many of these items as fit, with what this device says of itself. Its entry is made in the
 * transaction that reads them, so it tells the truth whatever changes next.
 */
export async function pack(store: LinkedStore, ids: readonly string[], device: DeviceItem): Promise<Packed> {
  await store.keep(device);
  const find = finderIn(store.transaction);
  const textOf = async (id: string) =>
    JSON.stringify((await find(id)) ?? (await find([id])) ?? (await store.boxItem(id)));
  const wanted = [device.id, ...ids.filter((id) => id !== device.id)];
  const texts: string[] = [];
  let taken = 0;
  let weight = 0;
  // Beyond the device's own, one item always goes, however large it is.
  const hasRoom = () => taken < 2 || weight < FULL_WEIGHT;
  while (taken < wanted.length && hasRoom())
    for (const text of await Promise.all(wanted.slice(taken, taken + SLICE).map(textOf))) {
      if (!hasRoom()) break;
      taken++;
      // An item that has been erased since has no text.
      if (text) texts.push(text);
      weight += text?.length ?? 0;
    }
  const name = freshName();
  const text = makeLetter(await store.erasureIds(), texts);
  await store.enter(name, { current: wanted.slice(0, taken), behind: [], weight: text.length });
  return { name, text, rest: wanted.slice(taken) };
}
