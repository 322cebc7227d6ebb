// The items that travel only in the player's own box. docs/relay.md describes each kind.

import * as v from 'valibot';
import { DEVICE_FORMS, type LinkedDevice } from '../contract/sync';
import { least } from '../record/least';
import { Amount, FORMAT_VERSION } from '../record/record-schema';

const common = (kind: string) => ({
  version: v.literal(FORMAT_VERSION),
  id: v.pipe(v.string(), v.startsWith(`${kind}/`)),
  at: Amount,
});

/** What a device says of itself. No other writes it. */
const DeviceSchema = v.object({
  kind: v.literal('device'),
  ...common('device'),
  form: v.picklist(DEVICE_FORMS),
  playedAt: Amount,
  hasLeft: v.boolean(),
  /** The files that did not open there, for whoever knows their contents to write again. */
  unopened: v.array(v.string()),
});

/** What the player says of a device, on any of them. */
const LabelSchema = v.object({
  kind: v.literal('label'),
  ...common('label'),
  name: v.string(),
  isRemoved: v.boolean(),
});

/** The items that it names are dropped from any file whose writer did not know of it. */
const ErasureSchema = v.object({
  kind: v.literal('erasure'),
  ...common('erasure'),
  ids: v.array(v.string()),
});

const BoxItemSchema = v.variant('kind', [DeviceSchema, LabelSchema, ErasureSchema]);

export type DeviceItem = v.InferOutput<typeof DeviceSchema>;
export type Label = v.InferOutput<typeof LabelSchema>;
export type Erasure = v.InferOutput<typeof ErasureSchema>;
export type BoxItem = v.InferOutput<typeof BoxItemSchema>;

export const deviceId = (device: string): string => `device/${device}`;
export const labelId = (device: string): string => `label/${device}`;

export function readBoxItem(value: unknown): BoxItem | undefined {
  const parsed = v.safeParse(BoxItemSchema, value);
  return parsed.success ? parsed.output : undefined;
}

/** The later stands. It gives `known` itself where the two are equal. */
export const mergeBoxItems = (known: BoxItem, copy: BoxItem): BoxItem =>
  least(known, copy, (item) => [-item.at, JSON.stringify(readBoxItem(item))]);

/** Those that are still linked: this one, and then the last seen first. */
export function listDevices(
  devices: readonly DeviceItem[],
  labels: readonly Label[],
  own: string,
): LinkedDevice[] {
  return devices
    .flatMap(({ id: itemId, at, form, playedAt, hasLeft }) => {
      const id = itemId.slice(deviceId('').length);
      const label = labels.find((each) => each.id === labelId(id));
      const isThisOne = id === own;
      const isGone = hasLeft || (!!label?.isRemoved && label.at >= at && !isThisOne);
      return isGone ? [] : [{ id, form, name: label?.name ?? '', isThisOne, seenAt: at, playedAt }];
    })
    .sort((a, b) => Number(b.isThisOne) - Number(a.isThisOne) || b.seenAt - a.seenAt);
}
