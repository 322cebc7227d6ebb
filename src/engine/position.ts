import { type Card, KING, rankOf } from './card';
import { CELLS, COLUMNS, HOMES, isColumn, type Pile } from './pile';
import { fitsOn, type Rules } from './rules';

export interface Position {
  /** Every pile of the family, each from its buried end. Those that the rules lack stay empty. */
  readonly piles: readonly (readonly Card[])[];
  readonly rules: Rules;
}

export const columnsOf = ({ rules }: Position): Pile[] => COLUMNS.slice(0, rules.columns);

export const cellsOf = ({ rules }: Position): Pile[] => CELLS.slice(0, rules.cells);

export const pilesOf = (position: Position): Pile[] => [
  ...columnsOf(position),
  ...cellsOf(position),
  ...HOMES,
];

export const topOf = (position: Position, pile: Pile): Card | undefined => position.piles[pile].at(-1);

export const isEmpty = (position: Position, pile: Pile): boolean => position.piles[pile].length === 0;

export const pileOf = (position: Position, card: Card): Pile =>
  position.piles.findIndex((cards) => cards.includes(card));

/** The card and all that lie on it. */
export function cardsFrom(position: Position, card: Card): readonly Card[] {
  const cards = position.piles[pileOf(position, card)];
  return cards.slice(cards.indexOf(card));
}

/** How many cards at a pile's exposed end each fit on the one beneath. */
export function runLength({ piles, rules }: Position, pile: Pile): number {
  const cards = piles[pile];
  let start = cards.length - 1;
  while (start > 0 && fitsOn(rules, cards[start], cards[start - 1])) start--;
  return cards.length - Math.max(start, 0);
}

export const cardsLeft = (position: Position): number =>
  HOMES.reduce((left, home) => left + KING - position.piles[home].length, 0);

export const isWon = (position: Position): boolean => cardsLeft(position) === 0;

/** No card lies on a lower one. */
export const isSorted = (cards: readonly Card[]): boolean =>
  cards.every((card, index) => index === 0 || rankOf(card) <= rankOf(cards[index - 1]));

/** Nothing is left but to send cards home. True of a won position too. */
export const isDecided = (position: Position): boolean =>
  COLUMNS.every((column) => isSorted(position.piles[column]));

export const isFinishable = (position: Position): boolean => isDecided(position) && !isWon(position);

/** Equal for two positions exactly when every card lies in the same place, by the same rules. */
export const positionKey = (position: Position): string =>
  position.piles.map((cards) => String.fromCharCode(...cards.map((card) => card + 48))).join(' ') +
  position.rules.game +
  position.rules.cells;

/** The deepest card of a pile that can be lifted. */
export const headOfRun = (position: Position, pile: Pile): Card | undefined =>
  position.piles[pile].at(isColumn(pile) ? -runLength(position, pile) : -1);
