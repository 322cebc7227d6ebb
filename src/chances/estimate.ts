// What the panel's games say of a position. The seeds are fixed, so every device finds the same.

import type { Position } from '../engine/position';
import type { Board } from './board';
import { PANEL } from './panel';
import { isWonBoard, playOut } from './playing';

/** By the number of benches that have played: with no more dissenters than this, the rest need not. */
const FEW_DISSENTERS: Readonly<Record<number, number>> = { 2: 0, 4: 2 };

/** Only a proof says that a position is won or lost. */
const LEAST = 0.01;
const MOST = 0.99;

/** The share of its games that the panel wins, in whole hundredths. */
export function* estimating(position: Position): Generator<void, number> {
  let wins = 0;
  let played = 0;
  for (const [index, bench] of PANEL.entries()) {
    wins += bench.filter((player) => isWonBoard(playOut(position, player))).length;
    played += bench.length;
    if (Math.min(wins, played - wins) <= (FEW_DISSENTERS[index + 1] ?? -1)) break;
    yield;
  }
  return Math.min(Math.max(Math.round((100 * wins) / played) / 100, LEAST), MOST);
}

/** The last board of each game that the panel wins. */
export function* winning(position: Position): Generator<void, Board[]> {
  const ends: Board[] = [];
  for (const bench of PANEL) {
    ends.push(...bench.map((player) => playOut(position, player)).filter(isWonBoard));
    yield;
  }
  return ends;
}
