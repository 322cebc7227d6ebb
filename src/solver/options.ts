// Lists the steps open on the workspace, each with the score that it would lead to.

import type { Card } from '../engine/card';
import { FIRST_CELL, FIRST_HOME } from '../engine/pile';
import { words } from './arrays';
import { NONE, ON_CELL, ON_HOME, ON_PARENT, ON_SPACE, stepOf } from './key';
import { measure, measured, priceInCell, priceOfLifting, priceOnParent, priceOnSpace } from './prices';
import { height, run } from './stacks';
import { isExposed, isRetired, type Policy } from './sweep';
import { suitsWorthTakingBack } from './take-backs';
import { weights } from './weights';
import { children, mayFillSpace, next, parents, pile, rules, top, under } from './workspace';

export const MOST_OPTIONS = 128;

export const steps = words(MOST_OPTIONS);
export const scores = words(MOST_OPTIONS);
const listing = { count: 0, lastMoved: NONE, keepsRuns: false, suitsTakenBack: 0 };

/**
 * Fills `steps` and `scores`, and says with how many. Moving `lastMoved` again is left out: the position before
 * offered that in one step. A hasty search also leaves out, where there is room to spare, the many steps that split a run.
 */
export function listOptions(policy: Policy, lastMoved: Card, isHasty: boolean): number {
  measure();
  const { freeCells, spaces } = measured;
  const { onlyKingsFill } = rules;
  const limit = (freeCells + 1) << (onlyKingsFill ? 0 : spaces);
  listing.count = 0;
  listing.lastMoved = lastMoved;
  listing.keepsRuns = isHasty && spaces > 0 && freeCells > 0 && !onlyKingsFill;
  listing.suitsTakenBack = rules.buildsBySuit
    ? 0
    : policy === 'proof'
      ? suitsWorthTakingBack()
      : policy === 'complete'
        ? 15
        : 0;
  for (let column = 0; column < rules.columns; column++) {
    const exposed = top[column];
    if (exposed === NONE) continue;
    for (let side = 2 * exposed; side < 2 * exposed + 2; side++) {
      const length = lengthLifted(children[side]);
      if (length > 0 && length <= limit) offerOnParent(children[side], length, exposed);
    }
    if (spaces > 0) offerToSpares(exposed, onlyKingsFill ? limit : limit >> 1, policy);
    else if (freeCells > 0) offerToCells(exposed, policy);
  }
  for (let cell = FIRST_CELL; cell < rules.cellsEnd && spaces > 0; cell++) {
    if (top[cell] !== NONE) offerOnSpace(top[cell], 1);
  }
  if (policy !== 'eager' && !rules.buildsBySuit) offerFoundations();
  return listing.count;
}

function add(card: Card, code: number, change: number): void {
  if (card === listing.lastMoved) return;
  steps[listing.count] = stepOf(card, code);
  scores[listing.count++] = measured.score + change;
}

const mayComeBack = (card: Card): boolean =>
  (listing.suitsTakenBack & (1 << (card & 3))) !== 0 &&
  card >= 0 &&
  card < NONE &&
  next[card & 3] === card + 4 &&
  !isRetired(card);

/** How many cards would move with this one, or 0 if it must stay. */
function lengthLifted(card: Card): number {
  const from = pile[card];
  if (from >= FIRST_CELL) return from < FIRST_HOME || mayComeBack(card) ? 1 : 0;
  const length = 1 + height[top[from]] - height[card];
  const whole = run[top[from]];
  return length > whole || (listing.keepsRuns && length < whole) ? 0 : length;
}

function offerOnParent(card: Card, length: number, parent: Card): void {
  const code = parents[2 * card] === parent ? ON_PARENT : ON_PARENT + 1;
  add(card, code, priceOfLifting(card, length) + priceOnParent(card, length, parent));
}

function offerOnSpace(card: Card, length: number): void {
  if (mayFillSpace(card)) add(card, ON_SPACE, priceOfLifting(card, length) + priceOnSpace(card));
}

/** The exposed card. Where a card would be gathered straight back, its whole run goes or none of it. */
function offerToCells(exposed: Card, policy: Policy): void {
  const length = policy === 'proof' && rules.buildsBySuit ? run[exposed] : 1;
  if (length > measured.freeCells) return;
  let head = exposed;
  let price = priceInCell(exposed, 0);
  for (let taken = 1; taken < length; taken++) {
    head = under[head];
    price += priceInCell(head, taken);
  }
  add(head, ON_CELL, priceOfLifting(head, length) + price);
}

/** To the cells, and each part of the exposed run to an empty column. */
function offerToSpares(exposed: Card, limit: number, policy: Policy): void {
  const whole = run[exposed];
  const isKept = listing.keepsRuns && whole > 1 && whole <= limit;
  if (!isKept) offerToCells(exposed, policy);
  const longest = Math.min(whole, limit, height[exposed] - 1);
  for (let length = 1, head = exposed; length <= longest; length++, head = under[head]) {
    if (!isKept || length === whole) offerOnSpace(head, length);
  }
}

function offerFoundations(): void {
  for (let suit = 0; suit < 4; suit++) {
    const wanted = next[suit];
    if (isExposed(wanted)) add(wanted, ON_HOME, priceOfLifting(wanted, 1) - weights.cardLeft);
    const last = wanted - 4;
    if (!mayComeBack(last)) continue;
    if (measured.freeCells > 0) add(last, ON_CELL, priceOfLifting(last, 1) + priceInCell(last, 0));
    if (measured.spaces > 0) offerOnSpace(last, 1);
  }
}
