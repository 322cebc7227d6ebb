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
import { overlayOf, screenOf, withoutScreensNamed } from './stack';
import { type Change, change, gamesInHand, type State } from './state';

/** A table that has stood in view this long without a move has been walked away from. */
const LONGEST_THOUGHT_MS = 600_000;

/** They speak of the game on the table. */
const ABOUT_THE_GAME: readonly Screen['name'][] = [
  'victory',
  'share',
  'hand-over',
  'this-game',
  'bookmarks',
  'outlook',
];

/** The player was at this game not long ago, and has not put the page away to play the `other` one. */
function isInMiddleOfGame(state: State, other: Game, date: number): boolean {
  const { playedAt, hiddenAt } = state;
  const { game, hand, mode } = state.play;
  const isDeciding = screenOf(state)?.name === 'leave' || screenOf(state)?.name === 'show-me';
  if (hand.held || mode === 'watching' || state.request || isDeciding) return true;
  const isUnderWay = game.turns.length > 0 && !isWon(positionAt(game.history));
  const hasLeft =
    state.isFollowing || isHandedOver(state) || (playedAt <= hiddenAt && hiddenAt <= other.savedAt);
  return isUnderWay && !hasLeft && date - playedAt < LONGEST_THOUGHT_MS;
}

/** It names the other device that was last played on. */
export function carriedOn({ sync }: State): TableEvent | undefined {
  const others = sync.linkView?.devices.filter(({ isThisOne }) => !isThisOne) ?? [];
  const [from] = others.sort((a, b) => b.playedAt - a.playedAt);
  return from && { type: 'carried-on', from: { form: from.form, name: from.name } };
}

function swapped(state: State, game: Game, event: TableEvent): Change {
  const next = {
    ...state,
    ...withoutScreensNamed(state, ABOUT_THE_GAME),
    play: withHintUpToDate(playOf(game)),
    aside: gamesInHand(state).filter((each) => each !== game && isOpen(each)),
    report: null,
    isFollowing: false,
  };
  return change(next, { type: 'resumed' }, event);
}

/**
 * After `copies` have been merged in, takes up the latest of them that was played elsewhere, if that was after all
 * play here. One that must wait is told of once.
 */
export function carryOn(before: State, merged: Change, copies: readonly Game[], date: number): Change {
  const { state, events } = merged;
  const own = state.play.game;
  const event = carriedOn(state);
  const game = state.aside.find(
    ({ id }) => state.handedOver.includes(id) && copies.some((copy) => copy.id === id),
  );
  if (!event || !game || overlayOf(state)) return merged;
  // A game that was given up on the other device has that moment as its date, which its successor's may equal.
  const isLatest = game.savedAt >= Math.max(state.playedAt, own.turns.length > 0 ? own.savedAt : 0);
  if (isLatest && !isInMiddleOfGame(state, game, date)) return swapped(state, game, event);
  const isNews = events.length === 0 && !before.aside.some(({ id }) => id === game.id);
  return isNews ? change(state, { type: 'game-waiting' }) : merged;
}
