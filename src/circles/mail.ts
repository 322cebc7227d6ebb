// Challenges and answers between two members. A circle carries the link that would otherwise be sent.

import { challengedBy, isSameMatch, withAnswer } from '../book/matches';
import { ownGameIn } from '../book/rivalries';
import type { Member } from '../book/standings';
import { isOwnWin } from '../book/statistics';
import { positionKey } from '../engine/position';
import { BadInput, orBadInput } from '../formats/bad-input';
import { DAY_MS, dateOfDay } from '../formats/date';
import { makeChallenge, parseChallenge } from '../links/challenge-links';
import { parseLink } from '../links/link';
import type { Challenge, Contender } from '../record/challenge';
import type { Match } from '../record/friend-items';
import { startOf } from '../record/game';
import { itemsOfKind, removedIds } from '../record/other-items';
import { shareGame } from '../record/shared-game';
import { type OwnBook, sound } from './own-book';
import type { DatedPost, MailPost, Post } from './posts';
import type { Poster } from './roll';

/** The circle tells who each side is, so the link does not. */
const NOBODY = { name: '', keys: [] };

export interface Outbox {
  /** The members to whom this circle carries mail. */
  readonly members: readonly Member[];
  /** What the player has posted there, and the dates that it keeps. */
  readonly posted: readonly DatedPost[];
  readonly since: string;
  readonly keptFrom: string;
}

async function postFor(match: Match, own: OwnBook, { posted, since, keptFrom }: Outbox): Promise<Post[]> {
  const { isOwn, challenge, route, theirs } = match;
  const kind = isOwn ? 'challenge' : 'answer';
  const isPosted = posted.some(
    (post) => post.kind === kind && post.challenge === challenge && post.to === route,
  );
  const summary = !isPosted && !(isOwn && theirs) && ownGameIn(match, await own.games());
  if (!summary || (isOwn && !isOwnWin(summary))) return [];
  const played = dateOfDay(Math.floor(Math.max(match.at, summary.result.at) / DAY_MS));
  // A challenge stays until it is answered, and an answer for as long as a result.
  if (!isOwn && played < keptFrom) return [];
  const attempt = await own.attempt(summary);
  const game = attempt && shareGame(attempt);
  const answers = theirs && { ...NOBODY, id: challenge, game: theirs.game };
  const link = game && makeChallenge({ venue: attempt, from: { ...NOBODY, id: '', game }, answers });
  return sound({ kind, date: [played, since, keptFrom].sort().at(-1), to: route, challenge, link });
}

/** The posts for those of the player's matches that the circle lacks. */
export async function outgoingMail(own: OwnBook, outbox: Outbox): Promise<Post[]> {
  const matches = itemsOfKind(own.otherItems, 'match').filter(({ route }) =>
    outbox.members.some(({ signingKeys }) => route && signingKeys.includes(route)),
  );
  return (await Promise.all(matches.map((match) => postFor(match, own, outbox)))).flat();
}

/** Replays the link's game, which is the member's whatever the link says. */
function opened({ link, challenge: id, kind }: MailPost, { name, keys }: Member): Challenge | undefined {
  const challenge = orBadInput(() => {
    const request = parseLink(link);
    return request?.use === 'challenge' ? parseChallenge(request) : undefined;
  });
  if (!challenge || challenge instanceof BadInput || !!challenge.answers !== (kind === 'answer'))
    return undefined;
  const from: Contender = { name, keys, id, game: challenge.from.game };
  return { venue: challenge.venue, from };
}

function takeChallenge(post: MailPost, from: Member, own: OwnBook, now: number): Match | undefined {
  const [route] = from.signingKeys;
  const identity = { challenge: post.challenge, isOwn: false, rival: from };
  // Also among those that were removed, which must not come back.
  const known = [...own.otherItems.values()].findLast(
    (item): item is Match => item.kind === 'match' && isSameMatch(item, identity),
  );
  if (known) return known.route || removedIds(own.otherItems).has(known.id) ? undefined : { ...known, route };
  const challenge = opened(post, from);
  return challenge && { ...challengedBy(own.otherItems, challenge, now), route };
}

/** Only the member who was challenged can answer, and only at that table. */
async function takeAnswer(
  post: MailPost,
  from: Member,
  own: OwnBook,
  now: number,
): Promise<Match | undefined> {
  const match = itemsOfKind(own.otherItems, 'match').find(
    ({ isOwn, challenge, theirs, route = '' }) =>
      isOwn && !theirs && challenge === post.challenge && from.signingKeys.includes(route),
  );
  const answer = match && opened(post, from);
  const attempt = answer && (await own.attempt({ id: match.game }));
  const isAtThatTable = attempt && positionKey(startOf(attempt)) === positionKey(startOf(answer.venue));
  return isAtThatTable ? withAnswer(match, answer, now) : undefined;
}

/** The matches that the posts to the player add to the book, or complete. */
export async function incomingMail(own: OwnBook, posters: readonly Poster[], now: number): Promise<Match[]> {
  const matches: Match[] = [];
  for (const { member, posts } of posters)
    for (const post of posts) {
      if (member.isYou || post.kind === 'result' || !own.signingKeys.includes(post.to)) continue;
      const match = await (post.kind === 'answer' ? takeAnswer : takeChallenge)(post, member, own, now);
      if (match) matches.push(match);
    }
  return matches;
}
