// The items that travel only to the player's own devices, and never in an export. docs/format.md describes them.

import * as v from 'valibot';
import { Amount, CalendarDate, ITEM, Name } from './record-schema';

export const SigningKey = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** A pair of keys with which the player signs a circle's files. */
export const SignerSchema = v.object({
  kind: v.literal('signer'),
  ...ITEM,
  key: SigningKey,
  secret: SigningKey,
});

/** What a member tells the circle of one time in it. */
export const TERM = {
  name: Name,
  /** The circle's own name, and when it was given. */
  title: v.object({ text: Name, at: Amount }),
  /** The first evening that is shared. */
  since: CalendarDate,
  hasLeft: v.boolean(),
  /** The id of the circle that this one took over from, under a new invitation. */
  formerly: v.optional(v.string()),
};

/** One time in one circle. Leaving ends it for good, and joining again begins another. `at` is its last change. */
export const MembershipSchema = v.object({
  kind: v.literal('membership'),
  ...ITEM,
  circle: v.string(),
  code: v.string(),
  ...TERM,
});

export type Signer = v.InferOutput<typeof SignerSchema>;
export type Membership = v.InferOutput<typeof MembershipSchema>;

export const isSecret = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'signer' || kind === 'membership';

/** The id of every membership starts so. */
export const MEMBERSHIP = 'membership/';

/** It outdates the last change, even if the clock has been set back. */
export const edited = (membership: Membership, change: Partial<Membership>, now: number): Membership => ({
  ...membership,
  ...change,
  at: Math.max(now, membership.at + 1),
});
