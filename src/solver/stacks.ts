import type { Card } from '../engine/card';
import { NONE } from './key';
import type { Weights } from './weights';

const FIELDS = 4;
const COST = 0;
const HEIGHT = 1;
const RUN = 2;
const LOWEST = 3;

/**
 * For each card in a column, a summary of the column up to that card, its cost included. Lifting cards
 * therefore costs nothing, and stacking one costs the same however tall the column is.
 */
export class Stacks {
  private readonly slots = new Int32Array((NONE + 1) * FIELDS);

  constructor(private readonly weights: Weights) {
    this.slots[NONE * FIELDS + LOWEST] = 13;
  }

  cost(card: Card): number {
    return this.slots[card * FIELDS + COST];
  }

  height(card: Card): number {
    return this.slots[card * FIELDS + HEIGHT];
  }

  /** The length of the run that ends at this card. */
  run(card: Card): number {
    return this.slots[card * FIELDS + RUN];
  }

  /** What a run adds to the cost of a column that it fits, or of an empty one. */
  priceOfRun(head: Card, length: number, parent: Card): number {
    if (parent === NONE) return ((12 - (head >> 2)) * this.weights.lowBase) >> 3;
    const above = (head >> 2) - this.slots[parent * FIELDS + LOWEST];
    return above > 0 ? Math.min(above, length) * this.weights.overLower : 0;
  }

  stack(card: Card, below: Card, fits: boolean): void {
    const { slots, weights } = this;
    const lowest = slots[below * FIELDS + LOWEST];
    const above = (card >> 2) - lowest;
    let cost = slots[below * FIELDS + COST] + this.priceOfRun(card, 1, below);
    // A run moves as one, so only its head pays for being out of place.
    if (!fits && below !== NONE) {
      cost += weights.unfit + (above > 0 ? weights.runOverLower + ((above * weights.gap) >> 3) : 0);
    }
    slots[card * FIELDS + COST] = cost;
    slots[card * FIELDS + HEIGHT] = slots[below * FIELDS + HEIGHT] + 1;
    slots[card * FIELDS + RUN] = fits ? slots[below * FIELDS + RUN] + 1 : 1;
    slots[card * FIELDS + LOWEST] = Math.min(card >> 2, lowest);
  }
}
