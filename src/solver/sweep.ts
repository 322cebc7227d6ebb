import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { FIRST_CELL, FIRST_HOME, type Pile } from '../engine/pile';
import { cardOfStep, codeOfStep, NONE, ON_CELL } from './key';
import { run } from './stacks';
import { mayFillSpace, move, next, over, parents, pile, pileFor, rules, top, under } from './workspace';

/**
 * Which moves a search makes without thinking. `eager` sends all cards home, and `careful` those that are safe
 * while nothing is taken back: both can miss a win. `complete` sends only retired cards, and misses none.
 * Nor does `proof`, which sees far fewer positions, since it also makes the moves that can be undone at will.
 * See docs/solver.md.
 */
export type Policy = 'eager' | 'careful' | 'complete' | 'proof';

/** While this is set, each move is added to it. */
let record: Move[] | undefined;

function make(card: Card, to: Pile): void {
  record?.push({ card, from: pile[card], to });
  move(card, to);
}

/** Nothing but an ace can still need this card to lie on, unless a card is taken back. */
const isSafe = (card: Card): boolean =>
  card < 8 || Math.min(next[(card ^ 1) & 3], next[(card ^ 2) & 3]) >= (card & ~3);

/** Safe even with take-backs, because the cards that fit on it are safe themselves. */
export const isRetired = (card: Card): boolean =>
  isSafe(card) && (card < 12 || next[(card ^ 3) & 3] >= (card & ~3) - 4);

export const isExposed = (card: Card): boolean => top[pile[card]] === card;

/** Makes a step. A run goes to the cells one card at a time. */
export function take(step: number): void {
  const card = cardOfStep(step);
  const code = codeOfStep(step);
  while (code === ON_CELL && over[card] !== NONE) make(top[pile[card]], pileFor(card, ON_CELL));
  make(card, pileFor(card, code));
}

/** Whether the card could come back from home to where it lies. */
const couldReturn = (card: Card): boolean =>
  pile[card] >= FIRST_CELL || (under[card] === NONE ? mayFillSpace(card) : run[card] > 1);

const goesHome = (card: Card, policy: Policy): boolean =>
  policy === 'careful' ? isSafe(card) : isRetired(card) || (policy === 'proof' && couldReturn(card));

/** Moves each cell's card onto its exposed parent. */
function gather(): number {
  let moved = 0;
  for (let cell = FIRST_CELL; cell < rules.cellsEnd; cell++) {
    const card = top[cell];
    if (card === NONE) continue;
    const parent = parents[2 * card];
    if (pile[parent] >= FIRST_CELL || !isExposed(parent)) continue;
    make(card, pile[parent]);
    moved++;
    cell = FIRST_CELL - 1;
  }
  return moved;
}

/** Makes the moves that the policy allows, and says how many there were. */
export function sweep(policy: Policy): number {
  const sendsAll = policy === 'eager' || rules.buildsBySuit;
  let sent = 0;
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3, idle++) {
    const card = next[suit];
    if (!isExposed(card) || !(sendsAll || goesHome(card, policy))) continue;
    make(card, FIRST_HOME + suit);
    sent++;
    idle = -1;
  }
  return policy === 'proof' && rules.buildsBySuit ? sent + gather() : sent;
}

/** The moves of a found path, in real piles. Safe cards go first, as a good player sends them. */
export function spellOut(steps: readonly number[], policy: Policy): Move[] {
  const line: Move[] = [];
  record = line;
  for (let index = 0; index <= steps.length; index++) {
    const isTakeBack = index > 0 && pile[cardOfStep(steps[index - 1])] >= FIRST_HOME;
    if (index > 0) take(steps[index - 1]);
    if (isTakeBack) continue;
    sweep(policy === 'eager' ? 'careful' : policy);
    for (let suit = 0; policy === 'eager' && suit < 4; suit++) {
      if (!isExposed(next[suit])) continue;
      make(next[suit], FIRST_HOME + suit);
      sweep('careful');
      suit = -1;
    }
  }
  record = undefined;
  return line;
}
