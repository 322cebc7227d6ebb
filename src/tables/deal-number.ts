import { type Card, DECK } from '../engine/card';
import { deal, nextState } from '../engine/deal';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';

/** The deals that Windows numbers. */
const LAST_SOUGHT = 1_000_000;

/** For each pile, and each place in it, the cards that may lie there. */
type Pattern = readonly (readonly (readonly Card[])[])[];

const drawn = (state: number, left: number): number => ((state >>> 16) & 0x7fff) % left;

const fits = ({ piles }: Position, pattern: Pattern): boolean =>
  piles.every(
    (cards, pile) =>
      cards.length === pattern[pile].length &&
      cards.every((card, depth) => pattern[pile][depth].includes(card)),
  );

/** The number of a deal that fits the pattern, if there is one. */
export function findDeal(pattern: Pattern, rules: Rules): number | undefined {
  const [firsts] = pattern[0];
  const [seconds] = pattern[1];
  const { piles: anyDeal } = deal(1, rules);
  if (pattern.some((places, pile) => places.length !== anyDeal[pile].length)) return undefined;
  for (let number = 1; number <= LAST_SOUGHT; number++) {
    // The first two cards rule out all but a few hundred, which are then dealt whole.
    const state = nextState(number);
    const first = drawn(state, DECK.length);
    if (!firsts.includes(first)) continue;
    const place = drawn(nextState(state), DECK.length - 1);
    // The deck's last card has taken the place of the first.
    const second = place === first ? DECK.length - 1 : place;
    if (seconds.includes(second) && fits(deal(number, rules), pattern)) return number;
  }
  return undefined;
}

export const dealNumberOf = ({ piles, rules }: Position): number | undefined =>
  findDeal(
    piles.map((cards) => cards.map((card) => [card])),
    rules,
  );
