import { BadInput, quoted } from './bad-input';
import { type Card, DECK } from './card';
import { PILE_IDS } from './pile';
import type { CellCount, Position } from './position';

/** FreeCell Pro's range: 2^33 - 1. */
export const LAST_DEAL = 8_589_934_591;

/** Deals row by row. `draw` picks an index among the cards that are left. */
export function dealWith(draw: (left: number) => number, cells: CellCount = 4): Position {
  const deck = DECK.slice();
  const piles = PILE_IDS.map((): Card[] => []);
  for (let left = deck.length; left > 0; left--) {
    const index = draw(left);
    piles[(deck.length - left) % 8].push(deck[index]);
    deck[index] = deck[left - 1];
  }
  return { piles, cells };
}

/** Microsoft's numbered deal, with FreeCell Pro's extension from 2^31 up. */
export function deal(number: number, cells: CellCount = 4): Position {
  let state = number | 0;
  return dealWith((left) => {
    state = (Math.imul(state, 214013) + 2531011) | 0;
    const high = state >>> 16;
    if (number < 2 ** 31) return (high & 0x7fff) % left;
    return (number < 2 ** 32 ? high | 0x8000 : high + 1) % left;
  }, cells);
}

const NUMBER_LABEL = /^(?:(?:freecell|table|deal|game)\s*)*(?:number|no|nr|n°)?[\s.:#]*/i;
const DIGITS = /^(?:\d+|\d{1,3}(?:[,.'’_\s]\d{3})+)$/;

/** Reads a number as people write it: `617`, `#617`, `11,982`, `No. 6729`. */
export function parseDealNumber(text: string): number {
  const typed = text.trim();
  const digits = typed.normalize('NFKC').replace(NUMBER_LABEL, '').replace(/\s+/g, ' ').replace(/\.$/, '');
  const range = `Tables run from 1 to ${LAST_DEAL.toLocaleString('en')}.`;
  if (typed === '') throw new BadInput(`The table number is missing. ${range}`);
  if (!DIGITS.test(digits)) throw new BadInput(`${quoted(typed)} is not a table number. ${range}`);
  const number = Number(digits.replace(/\D/g, ''));
  if (number < 1 || number > LAST_DEAL) throw new BadInput(`There is no table ${quoted(typed)}. ${range}`);
  return number;
}
