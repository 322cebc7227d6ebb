// The player's challenges and answers to other members. A circle carries the link that would otherwise be sent.

import { ownGameIn } from '../book/rivalries';
import { isOwnWin } from '../book/statistics';
import { DAY_MS, dateOfDay } from '../formats/date';
import { makeChallenge } from '../links/challenge-links';
import type { Match } from '../record/friend-items';
import { itemsOfKind } from '../record/other-items';
import { shareGame } from '../record/shared-game';
import { type OwnBook, sound } from './own-book';
import type { DatedPost, Post } from './posts';
import type { Poster } from './roll';

/** The circle tells who each side is, so the link does not. */
const NOBODY = { name: '', keys: [] };

export interface Outbox {
  /** The members to whom this circle carries mail. */
  readonly posters: readonly Poster[];
  /** What the player has posted there. */
  readonly posted: readonly DatedPost[];
  /** The first and the last date that a post may have. */
  readonly since: string;
  readonly today: string;
}

async function postFor(match: Match, to: Poster, own: OwnBook, outbox: Outbox): Promise<Post[]> {
  const { isOwn, challenge, route, theirs } = match;
  const { posted, since, today } = outbox;
  const summary = !(isOwn && theirs) && ownGameIn(match, await own.games());
  if (!summary || (isOwn && !isOwnWin(summary))) return [];
  const kind = isOwn ? 'challenge' : 'answer';
  const isWon = summary.result.outcome === 'won';
  const isPosted = posted.some(
    (post) =>
      post.kind === kind && post.challenge === challenge && post.to === route && (post.isWon || !isWon),
  );
  // A challenge is posted again until it is answered, and its answer for as long as the challenge is there.
  const isAwaited =
    isOwn || to.posts.some((post) => post.kind === 'challenge' && post.challenge === challenge);
  if (isPosted || !isAwaited) return [];
  const attempt = await own.attempt(summary);
  const game = attempt && shareGame(attempt);
  const answers = theirs && { ...NOBODY, id: challenge, game: theirs.game };
  const link = game && makeChallenge({ venue: attempt, from: { ...NOBODY, id: '', game }, answers });
  const played = dateOfDay(Math.floor(Math.max(match.at, summary.result.at) / DAY_MS));
  const [, date] = [since, played, today].sort();
  return sound({ kind, date, to: route, challenge, isWon, link });
}

/** The posts for those of the player's matches that the circle lacks. */
export async function outgoingMail(own: OwnBook, outbox: Outbox): Promise<Post[]> {
  const posts: Post[] = [];
  for (const match of itemsOfKind(own.otherItems, 'match')) {
    const to = outbox.posters.find(({ member }) => match.route && member.signingKeys.includes(match.route));
    if (to) posts.push(...(await postFor(match, to, own, outbox)));
  }
  return posts;
}
