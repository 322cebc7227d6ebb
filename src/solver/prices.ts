// What the workspace scores, and how a step would change that, without making it.
// Products go through Math.imul: a negative zero would make V8 do every sum in floating point.

import type { Card } from '../engine/card';
import { FIRST_CELL, FIRST_HOME } from '../engine/pile';
import { MOST_CELLS } from '../engine/rules';
import { words } from './arrays';
import { NONE } from './key';
import { cost, height, priceOfRun, run } from './stacks';
import { type Weights, weights } from './weights';
import { cardsLeft, children, next, parents, pile, rules, top, under } from './workspace';

/** The workspace as last measured. */
export const measured = { score: 0, freeCells: 0, spaces: 0 };

/** What one more card costs on each column, for the cards wanted next at home that lie in it. */
const coverPrice = words(FIRST_CELL);
/** The price of filling one more cell, by how many are free, and of one more column likewise. */
const cellPrice = words(MOST_CELLS + 2);
const spacePrice = words(FIRST_CELL + 2);
/** What a card is promised by an exposed card that fits on it, or that it fits on, by that card's pile. */
const childPromise = words(FIRST_HOME + 4);
const parentPromise = words(FIRST_HOME + 4);
let pricedBy: Weights | undefined;

export function priceBy(chosen: Weights): void {
  if (chosen === pricedBy) return;
  pricedBy = chosen;
  const { cell1, cell2, cell3, cell4, space1, space2, cardFits, cellFits, hasParent } = chosen;
  Object.assign(weights, chosen);
  cellPrice.fill(cell1).set([0, cell4, cell3, cell2]);
  spacePrice.fill(space2 >> 1).set([space1, space2], 1);
  childPromise.fill(cellFits).fill(cardFits, 0, FIRST_CELL);
  parentPromise.fill(hasParent, 0, FIRST_CELL);
}

const rankPrice = (card: Card): number => Math.imul(card >> 2, weights.cellRank) >> 3;

export function measure(): void {
  let score = Math.imul(cardsLeft(), weights.cardLeft);
  let spaces = 0;
  let free = rules.cellsEnd - FIRST_CELL;
  for (let column = 0; column < rules.columns; column++) {
    coverPrice[column] = 0;
    if (top[column] === NONE) score -= spacePrice[++spaces];
    else score += cost[top[column]];
  }
  for (let cell = FIRST_CELL; cell < rules.cellsEnd; cell++) {
    const isFull = (top[cell] - NONE) >> 31;
    score += (cellPrice[free] + rankPrice(top[cell])) & isFull;
    free += isFull;
  }
  for (let suit = 0; suit < 4; suit++) {
    const column = pile[next[suit]];
    if (column >= FIRST_CELL) continue;
    coverPrice[column] += weights.overWanted;
    score += Math.imul(height[top[column]] - height[next[suit]], weights.overWanted);
  }
  measured.spaces = spaces;
  measured.freeCells = free;
  measured.score = score;
}

/** The card's pile's promise if the card is exposed, and else nothing. There is no branch here to guess wrong. */
const ifExposed = (promises: Int32Array, card: Card): number =>
  promises[pile[card]] & (((top[pile[card]] ^ card) - 1) >> 31);

/** What a card offers the next move, once it is uncovered. */
const promiseOf = (card: Card): number =>
  ifExposed(childPromise, children[2 * card]) +
  ifExposed(childPromise, children[2 * card + 1]) +
  ifExposed(parentPromise, parents[2 * card]) +
  ifExposed(parentPromise, parents[2 * card + 1]);

export function priceOfLifting(card: Card, length: number): number {
  const from = pile[card];
  if (from >= FIRST_HOME) return weights.cardLeft;
  if (from >= FIRST_CELL) return 0 - cellPrice[measured.freeCells + 1] - rankPrice(card);
  const below = under[card];
  const change = cost[below] - cost[top[from]] - Math.imul(length, coverPrice[from]);
  if (below === NONE) return change - spacePrice[measured.spaces + 1];
  if (next[below & 3] === below) return change - weights.freesWanted;
  return run[card] > 1 ? change + weights.partRun : change - promiseOf(below);
}

export const priceOnParent = (card: Card, length: number, parent: Card): number =>
  priceOfRun(card, length, parent) + Math.imul(length, coverPrice[pile[parent]]);

export const priceOnSpace = (card: Card): number => priceOfRun(card, 1, NONE) + spacePrice[measured.spaces];

/** `taken` counts the cells that the same step has filled already. */
export function priceInCell(card: Card, taken: number): number {
  const free = measured.freeCells - taken;
  return cellPrice[free] + rankPrice(card) + (free + measured.spaces === 1 ? weights.tight : 0);
}
