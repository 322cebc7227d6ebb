// Everything that is stored is an item. Tabs, files and links all carry items, and all merge them here.

import { readRecord } from './migrations';
import { mergeOtherItems, type OtherItem, readOtherItem } from './other-items';
import { mergeRecords } from './record';
import type { GameRecord } from './record-schema';

export type Item = GameRecord | OtherItem;

/** The item in a value of any released version, brought up to this one. */
export const readItem = (value: unknown): Item | undefined => readRecord(value) ?? readOtherItem(value);

/** Changing a setting is no play, so whoever has done only that is still a newcomer. */
export const showsPlay = ({ kind }: Item): boolean => kind !== 'setting';

export const gamesIn = (items: readonly Item[]): GameRecord[] => items.filter((item) => item.kind === 'game');
export const otherItemsIn = (items: readonly Item[]): OtherItem[] =>
  items.filter((item) => item.kind !== 'game');

/**
 * All that two copies of an item know. It is commutative, associative and idempotent. It gives `known` itself
 * where `copy` adds nothing, and nothing where the one id names two different things.
 */
export function mergeItems(known: Item, copy: Item): Item | undefined {
  if (known.kind === 'game') return copy.kind === 'game' ? mergeRecords(known, copy) : undefined;
  return copy.kind === known.kind ? mergeOtherItems(known, copy) : undefined;
}

export interface Merged {
  readonly byId: Map<string, Item>;
  /** Those whose id was taken by something else. */
  readonly clashes: Item[];
}

/** One item for each id. */
export function mergeAll(items: Iterable<Item>): Merged {
  const byId = new Map<string, Item>();
  const clashes: Item[] = [];
  for (const item of items) {
    const known = byId.get(item.id);
    const merged = known ? mergeItems(known, item) : item;
    if (merged) byId.set(item.id, merged);
    else clashes.push(item);
  }
  return { byId, clashes };
}

export const mergeGames = (items: Iterable<Item>): GameRecord[] =>
  gamesIn([...mergeAll(items).byId.values()]);

export interface Contents {
  readonly items: readonly Item[];
  /** Kept as it was found, so that a later release may try. */
  readonly unreadable: readonly unknown[];
}

export function sortOut(values: readonly unknown[]): Contents {
  const items: Item[] = [];
  const unreadable: unknown[] = [];
  for (const value of values) {
    const item = readItem(value);
    if (item) items.push(item);
    else unreadable.push(value);
  }
  return { items, unreadable };
}

/** Several contents as one, with each item once. */
export function mergeContents(parts: readonly Contents[]): Contents {
  const { byId, clashes } = mergeAll(parts.flatMap(({ items }) => items));
  const unreadable = [...parts.flatMap((part) => part.unreadable), ...clashes];
  const byText = new Map(unreadable.map((value) => [JSON.stringify(value), value]));
  return { items: [...byId.values()], unreadable: [...byText.values()] };
}
