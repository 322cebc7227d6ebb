// The items that challenges and answers leave in the book.

import type { Challenge } from '../record/challenge';
import type { Friend, Match } from '../record/friend-items';
import { sharesKey } from '../record/key-groups';
import { itemsOfKind, type OtherItem, type OtherItems } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import type { SharedResult } from '../record/shared-schema';

const PLAYER = 'player/';

/** The keys by which friends know this player, the oldest first. */
export const playerKeys = (otherItems: OtherItems): string[] =>
  itemsOfKind(otherItems, 'player').map(({ id }) => id.slice(PLAYER.length));

export const playerItem = (key: string, at: number): OtherItem => ({
  kind: 'player',
  version: FORMAT_VERSION,
  id: PLAYER + key,
  at,
});

type Identity = Pick<Match, 'challenge' | 'isOwn' | 'rival'>;

export const isSameMatch = (a: Identity, b: Identity): boolean =>
  a.challenge === b.challenge && a.isOwn === b.isOwn && sharesKey(a.rival.keys, b.rival.keys);

/**
 * The match that the book has already, or else a new one. Its ids follow from the challenge, so two linked
 * devices that each take one in make one match and one game of it.
 */
function matchFor(otherItems: OtherItems, identity: Identity, at: number): Match {
  const known = itemsOfKind(otherItems, 'match').find((match) => isSameMatch(match, identity));
  if (known) return known;
  const { challenge, isOwn, rival } = identity;
  const name = `${rival.keys[0]}-${challenge}`;
  let id = `match/${isOwn ? 'to' : 'from'}/${name}`;
  // One that was removed stays so, and its link makes a new one.
  while (otherItems.has(id)) id += '+';
  return { kind: 'match', version: FORMAT_VERSION, id, at, ...identity, game: isOwn ? challenge : name };
}

const friendOf = ({ name, keys }: Friend): Friend => ({ name, keys });

/** The match for a rival's challenge. */
export function challengedBy(otherItems: OtherItems, { venue, from }: Challenge, at: number): Match {
  const match = matchFor(otherItems, { challenge: from.id, isOwn: false, rival: friendOf(from) }, at);
  return match.theirs ? match : { ...match, theirs: { venue, game: from.game } };
}

export interface OwnChallenge {
  readonly game: string;
  readonly own?: SharedResult;
  readonly route?: string;
}

/** The match in which one of the player's games is, or will be, a challenge to this rival. */
export function challengeTo(
  otherItems: OtherItems,
  rival: Friend,
  challenge: OwnChallenge,
  at: number,
): Match {
  const { game, own, route } = challenge;
  const match = matchFor(otherItems, { challenge: game, isOwn: true, rival: friendOf(rival) }, at);
  return { ...match, ...(own && { own }), ...(route && { route }) };
}

/** The first answer stands, unless it was given up on one device and won on another, as in the rival's own book. */
export const takesAnswer = ({ theirs }: Match, outcome: SharedResult['outcome']): boolean =>
  !theirs || (theirs.game.outcome === 'lost' && outcome === 'won');

export const withAnswer = (match: Match, { venue, from }: Challenge, at: number): Match =>
  !takesAnswer(match, from.game.outcome)
    ? match
    : {
        ...match,
        at,
        rival: { name: from.name, keys: [...new Set([...match.rival.keys, ...from.keys])] },
        theirs: { venue, game: from.game },
      };
