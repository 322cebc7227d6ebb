// Results and judgements in words.

import { openScreen } from '../../activities/activity';
import type { Judgement } from '../../book/judging';
import type { Side } from '../../contract/screen';
import { venueOf } from '../../record/attempt';
import type { Match } from '../../record/friend-items';
import type { Game } from '../../record/game';
import { shareGame } from '../../record/shared-game';
import type { SharedResult } from '../../record/shared-schema';
import { clockText } from '../../words/figures';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';

/** A side without its moves. The player's own has no name. */
export interface ShownSide {
  readonly name?: string;
  readonly game: SharedResult;
}

export const sideName = ({ name }: ShownSide): string =>
  name === undefined ? say('rival-you') : friendName({ name });

/** A game that was given up shows no time, which would read like a better one. */
export const timeOrGaveUp = ({ outcome, time }: SharedResult): string =>
  outcome === 'won' ? clockText(time) : say('match-gave-up');

export const describeResult = ({ outcome, time, moves }: SharedResult): string =>
  outcome === 'won'
    ? say('lobby-progress', { time: clockText(time), moves })
    : say('match-gave-up-after', { moves });

export function describeWinner({ winner }: Judgement, [first, second]: readonly ShownSide[]): string {
  if (winner === 'neither') return say('match-level');
  const { name } = winner === 'first' ? first : second;
  return name === undefined ? say('match-you-won') : say('match-won', { name: friendName({ name }) });
}

export const sendLabel = ({ isOwn }: Match): string =>
  say(isOwn ? 'match-send-challenge' : 'challenge-answer');

/** From this many seconds on, a lead is told as a clock shows it. */
const LONG_LEAD = 60;

export function describeMargin({ winner, by, seconds }: Judgement): string {
  if (winner === 'neither') return by === 'time' ? say('rival-level') : '';
  if (by !== 'time') return say(`match-by-${by}`);
  return seconds < LONG_LEAD
    ? say('rival-by-seconds', { seconds })
    : say('rival-by-time', { time: clockText(seconds * 1000) });
}

/** Opens one of the player's finished games beside a friend's. Nothing, if it is too long to share. */
export function besideOwn(game: Game, other: Side) {
  const own = shareGame(game);
  return own && openScreen({ name: 'compare', venue: venueOf(game), sides: [{ game: own }, other] });
}
