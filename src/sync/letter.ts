// What a file on the relay holds, once it is opened.

import * as v from 'valibot';
import { OF_THE_DEVICE } from '../contract/settings';
import { BadInput } from '../formats/bad-input';
import { parseJson } from '../formats/json';
import { checkedItem } from '../record/checked-item';
import { type Item, readItem } from '../record/items';
import { settingId } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import { type BoxItem, readBoxItem } from './box-items';

const LetterSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  after: v.array(v.string()),
  items: v.array(v.unknown()),
});

const STAYING = new Set(OF_THE_DEVICE.map(settingId));

export const travels = (id: string): boolean => !STAYING.has(id);

export interface Letter {
  readonly name: string;
  /** The ids of the erasures that its writer knew of. */
  readonly after: readonly string[];
  readonly items: readonly Item[];
  readonly boxItems: readonly BoxItem[];
  /** Games with an illegal move or a false win. */
  readonly refused: readonly Item[];
  /** Nothing in it was refused, or is a later release's. */
  readonly isWhole: boolean;
  readonly weight: number;
}

/** `items` are in JSON. */
export const makeLetter = (after: readonly string[], items: readonly string[]): string =>
  `{"version":${FORMAT_VERSION},"after":${JSON.stringify(after)},"items":[${items.join()}]}`;

/** Its games are replayed, as an import's are. */
export function parseLetter(name: string, text: string): Letter {
  const { success, output } = v.safeParse(LetterSchema, parseJson(text));
  const values = success ? output.items : [];
  const items: Item[] = [];
  const boxItems: BoxItem[] = [];
  const refused: Item[] = [];
  for (const value of values) {
    const item = readItem(value);
    const checked = item && checkedItem(item);
    const boxItem = !item && readBoxItem(value);
    if (boxItem) boxItems.push(boxItem);
    if (item && checked instanceof BadInput) refused.push(item);
    if (checked && !(checked instanceof BadInput)) items.push(checked);
  }
  return {
    name,
    after: success ? output.after : [],
    items: items.filter(({ id }) => travels(id)),
    boxItems,
    refused,
    isWhole: success && items.length + boxItems.length === values.length,
    weight: text.length,
  };
}
