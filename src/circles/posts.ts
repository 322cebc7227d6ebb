// What a member can tell a circle. docs/relay.md describes each kind.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { startOf } from '../record/game';
import { least } from '../record/least';
import { Amount, CalendarDate } from '../record/record-schema';
import { SigningKey, TERM } from '../record/secret-items';
import { checkClaim } from '../record/shared-game';
import { SharedGameSchema } from '../record/shared-schema';
import { eveningVenue } from '../tables/dealing';

/** In one file. */
export const MOST_KEYS = 16;
export const MOST_POSTS = 100;
const Id = v.pipe(v.string(), v.maxLength(1000));

/** One of the writer's memberships, without its code. */
const MemberSchema = v.object({
  kind: v.literal('member'),
  term: Id,
  at: Amount,
  ...TERM,
  /** Those of the member's links, so that a rival is one person by either road. */
  playerKeys: v.pipe(v.array(v.pipe(v.string(), v.maxLength(40))), v.maxLength(MOST_KEYS / 2)),
});

const ResultSchema = v.object({
  kind: v.literal('result'),
  date: CalendarDate,
  startedAt: Amount,
  game: SharedGameSchema,
});

/** The link that the writer would otherwise have sent to the member `to`. */
const MailSchema = v.object({
  kind: v.picklist(['challenge', 'answer']),
  date: CalendarDate,
  to: SigningKey,
  challenge: Id,
  isWon: v.boolean(),
  link: v.string(),
});

const PostSchema = v.variant('kind', [MemberSchema, ResultSchema, MailSchema]);

export type MemberPost = v.InferOutput<typeof MemberSchema>;
export type ResultPost = v.InferOutput<typeof ResultSchema>;
export type MailPost = v.InferOutput<typeof MailSchema>;
export type DatedPost = ResultPost | MailPost;
export type Post = MemberPost | DatedPost;

/** Nothing, unless it is well formed and its game replays. Equal posts come out as equal text. */
export function checkPost(value: unknown): Post | undefined {
  const { success, output: post } = v.safeParse(PostSchema, value);
  if (!success) return undefined;
  if (post.kind !== 'result') return post;
  const game = checkClaim(startOf(eveningVenue(post.date)), post.game);
  return game && { ...post, game };
}

/** A member has one post in each slot. */
export function slotOf(post: Post): string {
  if (post.kind === 'member') return `member/${post.term}`;
  return post.kind === 'result'
    ? `result/${post.date}`
    : `${post.kind}/${post.date}/${post.to}/${post.challenge}`;
}

function precedenceOf(post: Post): number[] {
  if (post.kind === 'member') return [Number(!post.hasLeft), -post.at, -post.playerKeys.length];
  // The attempt that was begun first, and of two copies of one attempt the win, as in the book.
  return post.kind === 'result'
    ? [post.startedAt, Number(post.game.outcome === 'lost')]
    : [Number(!post.isWon)];
}

/** Of two posts in one slot, the one that stands. It gives `known` itself where the two are equal. */
export const mergePosts = <P extends Post>(known: P, copy: P): P =>
  least(known, copy, (post) => [...precedenceOf(post), JSON.stringify(post)]);

/** The posts that stand, one for each slot. */
export function standingPosts<P extends Post>(posts: readonly P[]): P[] {
  const bySlot = new Map<string, P>();
  for (const post of posts) {
    const known = bySlot.get(slotOf(post));
    bySlot.set(slotOf(post), known ? mergePosts(known, post) : post);
  }
  return [...bySlot.values()];
}

const PRINT_BYTES = 8;

/** Tells a post from every other, in a few letters. */
export const printOf = (post: Post): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(post))).slice(0, PRINT_BYTES));
