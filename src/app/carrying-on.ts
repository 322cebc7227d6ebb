// The game that the player has put down on a linked device comes onto this table by itself.

import { withHintUpToDate } from '../activities/game/hint';
import { playOf } from '../activities/game/play';
import type { TableEvent } from '../contract/event';
import type { Screen } from '../contract/screen';
import { positionAt } from '../engine/history';
import { isWon } from '../engine/position';
import { isOpen } from '../record/attempt';
import type { Game } from '../record/game';
import { isHandedOver } from './handing-over';
import { overlayOf, withoutScreensNamed } from './stack';
import { type Change, change, gamesInHand, type State } from './state';

/** A table that has stood in view this long without a move has been walked away from. */
const LONGEST_THOUGHT_MS = 600_000;

/** They speak of the game on the table. */
const ABOUT_THE_GAME: readonly Screen['name'][] = [
  'victory',
  'leave',
  'show-me',
  'share',
  'hand-over',
  'this-game',
];

/** The player has been at this game since the page was last shown, and not long ago. */
function isInMiddleOfGame(state: State, date: number): boolean {
  const { game, hand, mode } = state.play;
  if (hand.held || mode === 'watching' || state.request) return true;
  const isUnderWay = game.turns.length > 0 && !isWon(positionAt(game.history));
  const isPlayedHere = !state.isFollowing && !isHandedOver(state) && !state.isHidden;
  return (
    isUnderWay &&
    isPlayedHere &&
    state.playedAt >= state.shownAt &&
    date - state.playedAt < LONGEST_THOUGHT_MS
  );
}

/** It names the other device that was last played on. */
export function carriedOn({ sync }: State): TableEvent | undefined {
  const others = sync.membership?.devices.filter(({ isThisOne }) => !isThisOne) ?? [];
  const [from] = others.sort((a, b) => b.playedAt - a.playedAt);
  return from && { type: 'carried-on', from: { form: from.form, name: from.name } };
}

/** Takes up the latest of the `copies` that was played elsewhere, if that was after all play here. */
export function carryOn(state: State, copies: readonly Game[], date: number): Change | undefined {
  const own = state.play.game;
  const event = carriedOn(state);
  const game = state.aside.find(
    ({ id }) => state.handedOver.includes(id) && copies.some((copy) => copy.id === id),
  );
  if (!event || !game || overlayOf(state) || isInMiddleOfGame(state, date)) return undefined;
  // A game that was given up on the other device has that moment as its date, which its successor's may equal.
  if (game.savedAt < Math.max(state.playedAt, own.turns.length > 0 ? own.savedAt : 0)) return undefined;
  return change(
    {
      ...state,
      ...withoutScreensNamed(state, ABOUT_THE_GAME),
      play: withHintUpToDate(playOf(game)),
      aside: gamesInHand(state).filter((each) => each !== game && isOpen(each)),
      report: null,
      isFollowing: false,
    },
    { type: 'resumed' },
    event,
  );
}
