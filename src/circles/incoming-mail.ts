// The matches that other members' challenges and answers add to the book, or complete.

import { challengedBy, isSameMatch, takesAnswer, withAnswer } from '../book/matches';
import { ownGameIn } from '../book/rivalries';
import type { Member } from '../book/standings';
import { positionKey } from '../engine/position';
import { BadInput, orBadInput } from '../formats/bad-input';
import { parseChallenge } from '../links/challenge-links';
import { parseLink } from '../links/link';
import type { Challenge } from '../record/challenge';
import type { Match } from '../record/friend-items';
import { startOf } from '../record/game';
import { itemsOfKind, removedIds } from '../record/other-items';
import type { OwnBook } from './own-book';
import type { MailPost } from './posts';
import type { Poster } from './roll';

/** No member can fill the book: further challenges wait until some of these have been played. */
const MOST_UNPLAYED = 10;

/** Replays the link's game, which is the member's whatever the link says. */
function opened({ link, challenge: id, kind }: MailPost, { name, keys }: Member): Challenge | undefined {
  const challenge = orBadInput(() => {
    const request = parseLink(link);
    return request?.use === 'challenge' ? parseChallenge(request) : undefined;
  });
  if (!challenge || challenge instanceof BadInput) return undefined;
  const isOfItsKind = !!challenge.answers === (kind === 'answer');
  return isOfItsKind
    ? { venue: challenge.venue, from: { name, keys, id, game: challenge.from.game } }
    : undefined;
}

async function takeChallenges(
  posts: readonly MailPost[],
  from: Member,
  own: OwnBook,
  now: number,
): Promise<Match[]> {
  const [route] = from.signingKeys;
  // Also those that were removed, which must not come back.
  const known = [...own.otherItems.values()].filter(
    (item): item is Match =>
      item.kind === 'match' && isSameMatch(item, { ...item, isOwn: false, rival: from }),
  );
  const knownIds = new Set(known.map(({ challenge }) => challenge));
  const postedIds = new Set(posts.map(({ challenge }) => challenge));
  const removed = removedIds(own.otherItems);
  const cameByLink = known.filter(
    (match) => !match.route && !removed.has(match.id) && postedIds.has(match.challenge),
  );
  const fresh = posts.filter(({ challenge }) => !knownIds.has(challenge));
  const book = fresh.length > 0 && (await own.games());
  const unplayed = known.filter((match) => book && match.route && !ownGameIn(match, book)).length;
  const taken = fresh
    .slice(0, Math.max(MOST_UNPLAYED - unplayed, 0))
    .flatMap((post) => opened(post, from) ?? [])
    .map((challenge) => challengedBy(own.otherItems, challenge, now));
  return [...cameByLink, ...taken].map((match) => ({ ...match, route }));
}

/** Only the member who was challenged can answer, and only at that table. */
async function takeAnswers(
  posts: readonly MailPost[],
  from: Member,
  own: OwnBook,
  now: number,
): Promise<Match[]> {
  const answered: Match[] = [];
  for (const match of itemsOfKind(own.otherItems, 'match')) {
    if (!match.isOwn || !match.route || !from.signingKeys.includes(match.route)) continue;
    const post = posts.findLast(
      ({ challenge, isWon }) => challenge === match.challenge && takesAnswer(match, isWon ? 'won' : 'lost'),
    );
    const answer = post && opened(post, from);
    const attempt = answer && (await own.attempt({ id: match.game }));
    const isAtThatTable = attempt && positionKey(startOf(attempt)) === positionKey(startOf(answer.venue));
    if (isAtThatTable) answered.push(withAnswer(match, answer, now));
  }
  return answered;
}

export async function incomingMail(own: OwnBook, posters: readonly Poster[], now: number): Promise<Match[]> {
  const matches: Match[] = [];
  for (const { member, posts } of posters) {
    const mail = (kind: MailPost['kind']) =>
      posts.filter((post): post is MailPost => post.kind === kind && own.signingKeys.includes(post.to));
    const challenges = mail('challenge');
    const answers = mail('answer');
    if (member.isYou) continue;
    if (challenges.length > 0) matches.push(...(await takeChallenges(challenges, member, own, now)));
    if (answers.length > 0) matches.push(...(await takeAnswers(answers, member, own, now)));
  }
  return matches;
}
