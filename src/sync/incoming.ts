// Takes other devices' files into the book, and enters them in the ledger.

import { type Item, mergeItems } from '../record/items';
import { databaseKeyOf } from '../storage/database-schema';
import { finderIn, writeItems } from '../storage/item-rows';
import { owe } from '../storage/stored-link';
import { type BoxItem, mergeBoxItems } from './box-items';
import { SPENT } from './folding';
import type { Letter } from './letter';
import type { LinkedStore } from './linked-store';

export interface Taken {
  /** The items that brought something new, as merged. */
  readonly changed: readonly Item[];
  /** The files that could be taken only in part. */
  readonly partial: readonly string[];
}

/** The letter without what has been erased since it was written. */
async function withoutErased(
  store: LinkedStore,
  letter: Letter,
  erasureIds: readonly string[],
): Promise<Letter> {
  const unheard = erasureIds.filter((id) => !letter.after.includes(id));
  const erasures = await Promise.all(unheard.map((id) => store.boxItem(id)));
  const erased = new Set(erasures.flatMap((item) => (item?.kind === 'erasure' ? item.ids : [])));
  const items = letter.items.filter(({ id }) => !erased.has(id));
  return {
    ...letter,
    items,
    refused: letter.refused.filter(({ id }) => !erased.has(id)),
    weight: items.length < letter.items.length ? SPENT : letter.weight,
    // What was brought back after an erasure that is still to come here must be read again then.
    isWhole: letter.isWhole && letter.after.every((id) => erasureIds.includes(id)),
  };
}

/** Gives the copies that now stand, by id. */
async function mergeInBoxItems(
  store: LinkedStore,
  copies: readonly BoxItem[],
): Promise<Map<string, BoxItem>> {
  const standing = new Map<string, BoxItem>();
  for (const copy of copies) {
    const known = standing.get(copy.id) ?? (await store.boxItem(copy.id));
    const merged = known ? mergeBoxItems(known, copy) : copy;
    if (merged !== known) await store.keep(merged);
    standing.set(copy.id, merged);
  }
  return standing;
}

/** Any erasure in the letters must have been obeyed or adopted first. */
export async function takeIn(store: LinkedStore, arrived: readonly Letter[]): Promise<Taken> {
  const { transaction } = store;
  const erasureIds = await store.erasureIds();
  const letters = await Promise.all(arrived.map((letter) => withoutErased(store, letter, erasureIds)));
  const items = letters.flatMap((letter) => letter.items);
  const unreadable = letters.flatMap((letter) => letter.refused);
  const { changed, clashes } = await writeItems(transaction, { items, unreadable });
  const boxItems = await mergeInBoxItems(
    store,
    letters.flatMap((letter) => letter.boxItems),
  );

  const written = new Map(changed.map((item) => [item.id, item]));
  const find = finderIn(transaction);
  const isCurrent = async (copy: Item) => {
    const own = written.get(copy.id) ?? (await find(databaseKeyOf(copy)));
    return own === copy || (!!own && mergeItems(copy, own) === copy);
  };
  const clashing = new Set(clashes);
  const partial: string[] = [];
  const uncovered = new Set(written.keys());
  for (const letter of letters) {
    const flags = [
      ...(await Promise.all(letter.items.map(isCurrent))),
      ...letter.boxItems.map((copy) => mergeBoxItems(copy, boxItems.get(copy.id) ?? copy) === copy),
    ];
    const ids = [...letter.items, ...letter.boxItems].map(({ id }) => id);
    const current = ids.filter((_, index) => flags[index]);
    const behind = ids.filter((_, index) => !flags[index]);
    const isWhole = letter.isWhole && !letter.items.some((item) => clashing.has(item));
    await store.enter(letter.name, { current, behind, ...(isWhole && { weight: letter.weight }) });
    if (!isWhole) partial.push(letter.name);
    for (const id of current) uncovered.delete(id);
  }
  // Two copies that each knew something have made a third, which no file has yet.
  await owe(transaction, [...uncovered]);
  return { changed, partial };
}
