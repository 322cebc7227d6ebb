import type { CellCount } from '../engine/position';
import known from './known-deals.json' with { type: 'json' };
import { cellsFor, type NumberedKind } from './table';

export const CLASSIC_DEALS = 32_000;

/** The deals among the first million that cannot be won with four cells. */
const LOST = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

export const isKnownLost = (deal: number, cells: CellCount): boolean =>
  LOST.includes(deal) || (cells === 3 && known.lostWithThreeCells.includes(deal));

/** Whether every lost deal up to this number is known, so that this one needs no check. */
export const isCharted = (deal: number, cells: CellCount): boolean =>
  deal <= (cells === 3 ? CLASSIC_DEALS : 1_000_000);

export const isEasy = (deal: number): boolean => known.easy.includes(deal);

/** Picks a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

export function drawDeal(kind: NumberedKind, draw: Draw): number {
  if (kind === 'easy') return known.easy[draw(known.easy.length)];
  for (;;) {
    const deal = draw(CLASSIC_DEALS) + 1;
    if (!isKnownLost(deal, cellsFor(kind))) return deal;
  }
}
