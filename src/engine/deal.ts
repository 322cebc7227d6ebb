import { type Card, DECK } from './card';
import { CELLS, PILE_IDS } from './pile';
import type { Position } from './position';
import { CLASSIC, type Rules } from './rules';

/** FreeCell Pro's range: 2^33 - 1. */
export const LAST_DEAL = 8_589_934_591;

/** Deals row by row, and the last cards to any cells that get one. `draw` picks an index among the cards that are left. */
export function dealWith(draw: (left: number) => number, rules: Rules = CLASSIC): Position {
  const deck = DECK.slice();
  const piles = PILE_IDS.map((): Card[] => []);
  for (let left = deck.length; left > 0; left--) {
    const index = draw(left);
    const { columns, dealtCells } = rules;
    const pile =
      left > dealtCells.length ? (deck.length - left) % columns : CELLS[dealtCells[dealtCells.length - left]];
    piles[pile].push(deck[index]);
    deck[index] = deck[left - 1];
  }
  return { piles, rules };
}

/** One step of Microsoft's generator. */
export const nextState = (state: number): number => (Math.imul(state, 214013) + 2531011) | 0;

/** Microsoft's numbered deal, with FreeCell Pro's extension from 2^31 up. */
export function deal(number: number, rules: Rules = CLASSIC): Position {
  let state = number | 0;
  return dealWith((left) => {
    state = nextState(state);
    const high = state >>> 16;
    if (number < 2 ** 31) return (high & 0x7fff) % left;
    return (number < 2 ** 32 ? high | 0x8000 : high + 1) % left;
  }, rules);
}
