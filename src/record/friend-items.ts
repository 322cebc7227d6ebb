// The items that the book holds about friends. docs/format.md describes each kind.

import * as v from 'valibot';
import { ITEM, isDealable, Name, VENUE } from './record-schema';
import { SharedGameSchema, SharedResultSchema } from './shared-schema';

/** Its id holds a key by which friends know this player. It is no secret. */
export const PlayerSchema = v.object({ kind: v.literal('player'), ...ITEM });

/** A player has more than one key once two books have been merged. */
const FriendSchema = v.object({ name: Name, keys: v.pipe(v.array(v.string()), v.minLength(1)) });

/** One challenge between the player and one rival. */
export const MatchSchema = v.object({
  kind: v.literal('match'),
  ...ITEM,
  /** The id of the challenger's game. */
  challenge: v.string(),
  /** The player is the challenger. */
  isOwn: v.boolean(),
  rival: FriendSchema,
  /** It travels through a circle, to and from the member with this signing key. */
  route: v.optional(v.string()),
  /** The player has been shown the link that they owe: their challenge, or their answer. */
  hasLinkBeenShown: v.optional(v.literal(true)),
  /** The id of the player's game, and its result if it had one by then. Otherwise the book tells the result. */
  game: v.string(),
  own: v.optional(SharedResultSchema),
  /** Absent until the rival has played. */
  theirs: v.optional(
    v.object({
      venue: v.pipe(
        v.object(VENUE),
        v.check((venue) => isDealable(venue)),
      ),
      game: SharedGameSchema,
    }),
  ),
});

export type Friend = v.InferOutput<typeof FriendSchema>;
export type Match = v.InferOutput<typeof MatchSchema>;
