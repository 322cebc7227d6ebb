import { type Card, suitOf } from './card';

/** 0 to 7 are the columns, 8 to 11 the cells, and 12 to 15 the foundations in suit order. */
export type Pile = number;

export const FIRST_CELL = 8;
export const FIRST_HOME = 12;
export const COLUMNS: readonly Pile[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const CELLS: readonly Pile[] = [8, 9, 10, 11];
export const HOMES: readonly Pile[] = [12, 13, 14, 15];

/** Each pile's name in notation. */
export const PILE_IDS: readonly string[] = '1 2 3 4 5 6 7 8 a b c d hc hd hh hs'.split(' ');

export const isColumn = (pile: Pile): boolean => pile < FIRST_CELL;
export const isCell = (pile: Pile): boolean => pile >= FIRST_CELL && pile < FIRST_HOME;
export const isHome = (pile: Pile): boolean => pile >= FIRST_HOME;
export const homeOf = (card: Card): Pile => FIRST_HOME + suitOf(card);
