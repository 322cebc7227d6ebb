// Which cards a search may take back from home. See docs/solver.md.
import type { Card } from '../engine/card';
import { FIRST_CELL, FIRST_HOME } from '../engine/pile';
import { NONE } from './key';
import { measured } from './prices';
import { isExposed } from './sweep';
import { mayFillSpace, next, parents, pile, rules, top } from './workspace';

const isHome = (card: Card): boolean => card < NONE && pile[card] >= FIRST_HOME;

/** False only where no take-backs can bring this home card into a column. */
function mayReachColumn(card: Card): boolean {
  if (measured.spaces > 0 && mayFillSpace(card)) return true;
  for (let side = 2 * card; side < 2 * card + 2; side++) {
    const parent = parents[side];
    if (isHome(parent) ? mayReachColumn(parent) : pile[parent] < FIRST_CELL && isExposed(parent)) return true;
  }
  return false;
}

/** The cards over it at home need a place as well. */
function mayBeParent(card: Card): boolean {
  let cells = measured.freeCells;
  for (let above = card + 4; above < next[card & 3] && cells >= 0; above += 4) {
    if (!mayReachColumn(above)) cells--;
  }
  return cells >= 0 && mayReachColumn(card);
}

/** A bit for each suit whose last card home could help to give an exposed card a parent. */
export function suitsWorthTakingBack(): number {
  let suits = 0;
  for (let from = 0; from < rules.cellsEnd; from++) {
    const card = top[from];
    // An ace goes home instead.
    if (card === NONE || card < 4) continue;
    for (let side = 2 * card; side < 2 * card + 2; side++) {
      const parent = parents[side];
      if (!isHome(parent) || !mayBeParent(parent)) continue;
      suits |= 1 << (parent & 3);
      for (let suit = 0; suit < 4; suit++) if (next[suit] >> 2 > (parent >> 2) + 1) suits |= 1 << suit;
    }
  }
  return suits;
}
