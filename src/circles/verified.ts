// All that this device has verified of one circle. A file that goes missing takes nothing from it.

import { daysAfter, monthBefore, monthOf } from '../formats/date';
import { groupByKeys, sharesKey } from '../record/key-groups';
import { type DatedPost, type MemberPost, mergePosts, type Post, slotOf, standingPosts } from './posts';
import type { SignedFile } from './signed-file';

export interface Signed<P extends Post> {
  /** The first key of its file. */
  readonly by: string;
  readonly post: P;
}

/** What is known of a file that the relay lists. One that was passed over has no `keys`. */
export interface FileEntry {
  readonly keys: readonly string[];
  readonly prints: readonly string[];
  readonly readAt: number;
  /** How often it has failed to open, or to be verified. */
  readonly failures?: number;
}

export interface Verified {
  /** Posts of earlier dates are let go. */
  readonly keptFrom: string;
  readonly seenAt: number;
  readonly isClosed: boolean;
  /** Keys that have signed together, and so are one person's. */
  readonly kin: readonly (readonly string[])[];
  /** In the order in which they came. */
  readonly members: readonly Signed<MemberPost>[];
  readonly files: Readonly<Record<string, FileEntry>>;
  readonly days: Readonly<Record<string, readonly Signed<DatedPost>[]>>;
}

/** From `keptFrom` on. It reaches more than a month past today, and a later post would only lie in the way. */
const DAYS_KEPT = 100;

export const NOTHING_VERIFIED: Verified = {
  keptFrom: '1970-01-01',
  seenAt: 0,
  isClosed: false,
  kin: [],
  members: [],
  files: {},
  days: {},
};

export interface Person {
  readonly keys: readonly string[];
  readonly terms: readonly MemberPost[];
  /** The terms that have not ended, the last changed last. A member has at least one. */
  readonly running: readonly MemberPost[];
}

export function personsOf({ members, kin }: Verified): Person[] {
  const keysOf = ({ by }: Signed<MemberPost>) => [by, ...kin.filter((keys) => keys.includes(by)).flat()];
  return groupByKeys(members, keysOf).map(({ keys, members: signed }) => {
    const terms = standingPosts(signed.map(({ post }) => post));
    const running = terms.filter(({ hasLeft }) => !hasLeft).sort((a, b) => a.at - b.at);
    return { keys, terms, running };
  });
}

export const personWith = (verified: Verified, keys: readonly string[]): Person | undefined =>
  personsOf(verified).find((person) => sharesKey(person.keys, keys));

/** The first evening that a member shares. */
export const sinceOf = ({ running }: { readonly running: readonly { readonly since: string }[] }): string =>
  running.map(({ since }) => since).sort()[0];

/** Those that stand. Nothing, for someone who has left. */
export function datedPostsOf({ days }: Verified, person: Person): DatedPost[] {
  if (person.running.length === 0) return [];
  const since = sinceOf(person);
  const own = Object.entries(days).flatMap(([date, signed]) =>
    date < since ? [] : signed.flatMap(({ by, post }) => (person.keys.includes(by) ? post : [])),
  );
  return standingPosts(own);
}

/** It gives `list` itself where nothing is new. */
function withSigned<P extends Post>(list: readonly Signed<P>[], by: string, post: P): readonly Signed<P>[] {
  const slot = slotOf(post);
  const known = list.find((each) => each.by === by && slotOf(each.post) === slot);
  if (!known) return [...list, { by, post }];
  return mergePosts(known.post, post) === known.post ? list : list.with(list.indexOf(known), { by, post });
}

function withFile(verified: Verified, { keys, posts }: SignedFile): Verified {
  const [by] = keys;
  let { members, days, kin } = verified;
  if (keys.length > 1 && !kin.some((known) => keys.every((key) => known.includes(key)))) kin = [...kin, keys];
  for (const post of posts) {
    if (post.kind === 'member') members = withSigned(members, by, post);
    else if (post.date >= verified.keptFrom && post.date < daysAfter(verified.keptFrom, DAYS_KEPT)) {
      const day = withSigned(days[post.date] ?? [], by, post);
      if (day !== days[post.date]) days = { ...days, [post.date]: day };
    }
  }
  const isSame = members === verified.members && days === verified.days && kin === verified.kin;
  return isSame ? verified : { ...verified, members, days, kin };
}

const keysThatLeft = (verified: Verified): string[] =>
  personsOf(verified).flatMap(({ keys, running }) => (running.length === 0 ? keys : []));

/** Takes the files in, and lets go of all that came from anyone who has just left. */
export function withFiles(verified: Verified, files: readonly SignedFile[]): Verified {
  const next = files.reduce(withFile, verified);
  if (next.members === verified.members) return next;
  const before = keysThatLeft(verified);
  const leavers = keysThatLeft(next).filter((key) => !before.includes(key));
  if (leavers.length === 0) return next;
  const days = Object.entries(next.days).map(([date, day]) => [
    date,
    day.filter(({ by }) => !leavers.includes(by)),
  ]);
  return { ...next, days: Object.fromEntries(days) };
}

/** A circle keeps this month and the last. Its members' books keep their own games for good. */
export function onDate(verified: Verified, today: string): Verified {
  const keptFrom = `${monthBefore(monthOf(today))}-01`;
  if (keptFrom === verified.keptFrom) return verified;
  const days = Object.fromEntries(Object.entries(verified.days).filter(([date]) => date >= keptFrom));
  // After any other leap the clock may have been wrong, so what was not kept then is read again.
  const isNextMonth = monthBefore(monthOf(keptFrom)) === monthOf(verified.keptFrom);
  return { ...verified, keptFrom, days, files: isNextMonth ? verified.files : {} };
}
