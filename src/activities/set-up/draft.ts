// A position that is still being laid out, in which some cards may be nowhere.

import { type Card, DECK, suitOf } from '../../engine/card';
import { CELLS, COLUMNS, HOMES, homeOf, isHome, PILE_IDS, type Pile } from '../../engine/pile';
import { cellsOf, columnsOf, type Position } from '../../engine/position';
import type { Rules } from '../../engine/rules';

export const bareTable = (rules: Rules): Position => ({ piles: PILE_IDS.map(() => []), rules });

/** The piles that cards are entered in, in the order of entering. */
export const placesOf = (cards: Position): Pile[] => [...columnsOf(cards), ...cellsOf(cards)];

export const placedCards = ({ piles }: Position): Card[] => piles.slice(0, HOMES[0]).flat();

export function leftOut(cards: Position): Card[] {
  const placed = placedCards(cards);
  return DECK.filter((card) => !placed.includes(card));
}

/** The cards that are left out and cannot be home, each with a lower one of its suit that is on the table. */
export function straysOf(cards: Position): { card: Card; lower: Card }[] {
  const placed = placedCards(cards).sort((a, b) => a - b);
  return leftOut(cards).flatMap((card) => {
    const lower = placed.find((other) => suitOf(other) === suitOf(card) && other < card);
    return lower === undefined ? [] : [{ card, lower }];
  });
}

export const isComplete = (cards: Position): boolean =>
  placedCards(cards).length > 0 && straysOf(cards).length === 0;

const withPiles = (
  cards: Position,
  change: (pile: readonly Card[], index: Pile) => readonly Card[],
): Position => ({
  piles: cards.piles.map(change),
  rules: cards.rules,
});

export const withCard = (cards: Position, card: Card, to: Pile, depth: number): Position =>
  withPiles(cards, (pile, index) => (index === to ? pile.toSpliced(depth, 0, card) : pile));

export const withoutCard = (cards: Position, card: Card): Position =>
  withPiles(cards, (pile) => pile.filter((other) => other !== card));

/** Every card that is left out and can be home is there. */
export function withFoundations(cards: Position): Position {
  const strays = straysOf(cards).map(({ card }) => card);
  const home = leftOut(cards).filter((card) => !strays.includes(card));
  return withPiles(cards, (pile, index) =>
    isHome(index) ? home.filter((card) => homeOf(card) === index) : pile,
  );
}

export const withoutFoundations = (cards: Position): Position =>
  withPiles(cards, (pile, index) => (isHome(index) ? [] : pile));

/** Cells close up if they must. Cards that then have no pile go back to the deck. */
export function withRules({ piles }: Position, rules: Rules): Position {
  const cells = CELLS.map((cell) => piles[cell]);
  const fit = cells.slice(rules.cells).flat().length === 0 ? cells : cells.filter((cell) => cell.length > 0);
  return {
    piles: [
      ...COLUMNS.map((column) => (column < rules.columns ? piles[column] : [])),
      ...CELLS.map((_, index) => (index < rules.cells ? (fit[index] ?? []) : [])),
      ...HOMES.map(() => []),
    ],
    rules,
  };
}
