import { type Card, fitsOn, KING, rankOf } from './card';
import { CELLS, COLUMNS, HOMES, type Pile } from './pile';

export type CellCount = 3 | 4;

export interface Position {
  /** All sixteen piles, each from its buried end. With three cells, the fourth stays empty. */
  readonly piles: readonly (readonly Card[])[];
  readonly cells: CellCount;
}

export const cellsOf = (position: Position): Pile[] => CELLS.slice(0, position.cells);

export const pilesOf = (position: Position): Pile[] => [...COLUMNS, ...cellsOf(position), ...HOMES];

export const topOf = (position: Position, pile: Pile): Card | undefined => position.piles[pile].at(-1);

export const isEmpty = (position: Position, pile: Pile): boolean => position.piles[pile].length === 0;

export const pileOf = (position: Position, card: Card): Pile =>
  position.piles.findIndex((cards) => cards.includes(card));

/** The card and all that lie on it. */
export function cardsFrom(position: Position, card: Card): readonly Card[] {
  const cards = position.piles[pileOf(position, card)];
  return cards.slice(cards.indexOf(card));
}

/** How many cards at the exposed end descend in alternating colours. */
export function runLength(cards: readonly Card[]): number {
  let start = cards.length - 1;
  while (start > 0 && fitsOn(cards[start], cards[start - 1])) start--;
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

/** Equal for two positions exactly when every card lies in the same place. */
export const positionKey = (position: Position): string =>
  position.piles.map((cards) => String.fromCharCode(...cards.map((card) => card + 48))).join(' ') +
  position.cells;
