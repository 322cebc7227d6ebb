// How far a friend had got at any time on the clock.

import { DECK } from '../engine/card';
import { cardsLeft, type Position } from '../engine/position';
import type { Ghost } from './attempt';

export const cardsHome = (position: Position): number => DECK.length - cardsLeft(position);

export function homesBy({ time, clock, homes }: Ghost, elapsed: number): number {
  if (elapsed >= time) return DECK.length;
  return homes[clock.findLastIndex((at) => at * 100 < elapsed)] ?? 0;
}
