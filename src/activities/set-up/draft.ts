// A position that is still being laid out, in which some cards may be nowhere.

import { type Card, DECK, suitOf } from '../../engine/card';
import { CELLS, COLUMNS, HOMES, homeOf, isHome, PILE_IDS, type Pile } from '../../engine/pile';
import { cellsOf, columnsOf, type Position } from '../../engine/position';
import { cellChoices, findRules, type Rules, type RulesChoice } from '../../engine/rules';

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

/** The same cards by other rules, with the cells closed up if they must be. Nothing, where a card would have no pile. */
function withRules({ piles }: Position, rules: Rules): Position | undefined {
  const cells = CELLS.map((cell) => piles[cell]);
  const filled = cells.filter((cell) => cell.length > 0);
  const columns = COLUMNS.map((column) => piles[column]);
  if (filled.length > rules.cells || columns.slice(rules.columns).flat().length > 0) return undefined;
  const kept = cells.slice(rules.cells).flat().length === 0 ? cells : filled;
  return {
    piles: [...columns, ...CELLS.map((_, index) => kept[index] ?? []), ...HOMES.map(() => [])],
    rules,
  };
}

/** A game that is chosen without its cells gets its own number, or else the fewest that hold the cards. */
export function withRulesChosen(
  cards: Position,
  { game = 'freecell', cells }: RulesChoice,
): Position | undefined {
  const counts = cells === undefined ? [undefined, ...cellChoices(game)] : [cells];
  return counts
    .flatMap((count) => findRules({ game, cells: count }) ?? [])
    .map((rules) => withRules(cards, rules))
    .find(Boolean);
}
