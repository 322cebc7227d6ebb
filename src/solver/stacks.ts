// For each card in a column, a summary of the column up to that card, its cost included. Lifting cards
// therefore costs nothing, and stacking one costs the same however tall the column is.

import type { Card } from '../engine/card';
import { bytes, words } from './arrays';
import { NONE } from './key';
import { weights } from './weights';

export const cost = words(NONE + 1);
export const height = bytes(NONE + 1);
/** The length of the run that ends at the card. */
export const run = bytes(NONE + 1);
/** The lowest rank at or beneath the card, from 0. */
const lowest = bytes(NONE + 1).fill(13);

/** What a run adds to the cost of a column that it fits, or of an empty one. */
export function priceOfRun(head: Card, length: number, parent: Card): number {
  if (parent === NONE) return Math.imul(12 - (head >> 2), weights.lowBase) >> 3;
  const above = (head >> 2) - lowest[parent];
  return Math.imul(Math.min(above & ~(above >> 31), length), weights.overLower);
}

export function stack(card: Card, below: Card, fits: boolean): void {
  const above = (card >> 2) - lowest[below];
  /** All ones if the card lies over a lower one. Whether it does is a toss-up, which a branch would keep missing. */
  const overLower = (0 - above) >> 31;
  let price = weights.overLower & overLower;
  if (below === NONE) price = priceOfRun(card, 1, NONE);
  // A run moves as one, so only its head pays for being out of place.
  else if (!fits)
    price += weights.unfit + ((weights.runOverLower + (Math.imul(above, weights.gap) >> 3)) & overLower);
  cost[card] = cost[below] + price;
  height[card] = height[below] + 1;
  run[card] = fits ? run[below] + 1 : 1;
  lowest[card] = (card >> 2) - (above & overLower);
}
