// The score against each rival, which follows from the matches and the games that they name.

import type { Friend, Match } from '../record/friend-items';
import { groupByKeys } from '../record/key-groups';
import { itemsOfKind, type OtherItems } from '../record/other-items';
import { sharedResultOf } from '../record/shared-game';
import type { SharedResult } from '../record/shared-schema';
import { eveningOf } from '../record/table';
import type { Book, Summary } from './book';
import { firstAttempts } from './evenings';
import { type Judgement, judge } from './judging';
import { isOwnWin } from './statistics';

interface Progress {
  readonly match: Match;
  /** The id of the player's game in it. */
  readonly game: string;
  /** When something last happened in it. */
  readonly at: number;
}

/** The player is the `first` of its judgement. */
export interface Decided extends Progress {
  readonly turn: 'nobody';
  readonly own: SharedResult;
  readonly theirs: NonNullable<Match['theirs']>;
  readonly judgement: Judgement;
}

/** A match as it stands now. */
export type Meeting = Decided | (Progress & { readonly turn: 'own' | 'theirs' });

export interface Rivalry extends Friend {
  readonly wins: number;
  readonly losses: number;
  /** The latest first. */
  readonly meetings: readonly Meeting[];
  /** Of all its items, also those that count for nothing. */
  readonly matchIds: readonly string[];
}

/** An evening's table is played once, so the first attempt at it answers every challenge on it. */
export function ownGameIn(match: Match, book: Book): Summary | undefined {
  const evening = !match.isOwn && match.theirs && eveningOf(match.theirs.venue.table);
  return (evening ? firstAttempts(book).get(evening) : undefined) ?? book.games.get(match.game);
}

/** Nothing, for a challenge of the player's own that was not won, or whose table was left unplayed. */
function meetingOf(match: Match, book: Book, inHand: readonly string[]): Meeting | undefined {
  const summary = ownGameIn(match, book);
  // A game that was given up here may since have been won on another device.
  const own = match.own?.outcome === 'won' || !summary ? match.own : sharedResultOf(summary.result);
  const { theirs } = match;
  const progress = {
    match,
    game: summary?.id ?? match.game,
    at: Math.max(match.at, summary?.result.at ?? 0),
  };
  if (own && theirs) return { ...progress, turn: 'nobody', own, theirs, judgement: judge(own, theirs.game) };
  if (summary) return isOwnWin(summary) ? { ...progress, turn: 'theirs' } : undefined;
  return !match.isOwn || inHand.includes(match.game) ? { ...progress, turn: 'own' } : undefined;
}

/** Two devices may each have made an item for one match, under two of the rival's keys. */
function withoutDoubles(matches: readonly Match[]): Match[] {
  const byChallenge = new Map<string, Match>();
  for (const match of matches) {
    const key = `${match.isOwn}/${match.challenge}`;
    if (!byChallenge.get(key)?.theirs) byChallenge.set(key, match);
  }
  return [...byChallenge.values()];
}

export const meetingAt = ({ meetings }: Rivalry, turn: Meeting['turn']): Meeting | undefined =>
  meetings.find((meeting) => meeting.turn === turn);

/** The rival can know nothing of it until the player sends a link, unless a circle carries it. */
export const isUnsent = ({ match, turn }: Meeting): boolean =>
  !match.hasLinkBeenShown && turn === (match.isOwn ? 'theirs' : 'nobody');

export const lastDecided = ({ meetings }: Rivalry): Decided | undefined =>
  meetings.find((meeting) => meeting.turn === 'nobody');

/** Those who wait for the player come first, and then the latest. `inHand` has the ids of the unfinished games. */
export function rivalriesOf(otherItems: OtherItems, book: Book, inHand: readonly string[]): Rivalry[] {
  const groups = groupByKeys(itemsOfKind(otherItems, 'match'), ({ rival }) => rival.keys);
  const rivalries = groups.map(({ keys, members: matches }) => {
    const meetings = withoutDoubles(matches)
      .flatMap((match) => meetingOf(match, book, inHand) ?? [])
      .sort((a, b) => b.at - a.at);
    const wonBy = (winner: Judgement['winner']) =>
      meetings.filter((each) => each.turn === 'nobody' && each.judgement.winner === winner).length;
    return {
      keys,
      name: matches.findLast(({ rival }) => rival.name)?.rival.name ?? '',
      wins: wonBy('first'),
      losses: wonBy('second'),
      meetings,
      matchIds: matches.map(({ id }) => id),
    };
  });
  const isWaiting = (rivalry: Rivalry) => Number(!!meetingAt(rivalry, 'own'));
  return rivalries
    .filter(({ meetings }) => meetings.length > 0)
    .sort((a, b) => isWaiting(b) - isWaiting(a) || b.meetings[0].at - a.meetings[0].at);
}

export interface Encounter {
  readonly rivalry: Rivalry;
  readonly meeting: Meeting;
}

export const encountersOf = (rivalries: readonly Rivalry[]): Encounter[] =>
  rivalries.flatMap((rivalry) => rivalry.meetings.map((meeting) => ({ rivalry, meeting })));
