import { type Card, suitOf } from './card';

/** 0 to 9 are the columns, 10 to 17 the cells, and 18 to 21 the foundations in suit order. A game uses the first of each. */
export type Pile = number;

export const FIRST_CELL = 10;
export const FIRST_HOME = 18;
export const COLUMNS: readonly Pile[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS: readonly Pile[] = [10, 11, 12, 13, 14, 15, 16, 17];
export const HOMES: readonly Pile[] = [18, 19, 20, 21];

/** Each pile's name in notation. The last cell is `k`, as in Freecell Solver, since `h` is home. */
export const PILE_IDS: readonly string[] = '1 2 3 4 5 6 7 8 9 10 a b c d e f g k hc hd hh hs'.split(' ');

export const isColumn = (pile: Pile): boolean => pile < FIRST_CELL;
export const isCell = (pile: Pile): boolean => pile >= FIRST_CELL && pile < FIRST_HOME;
export const isHome = (pile: Pile): boolean => pile >= FIRST_HOME;
export const homeOf = (card: Card): Pile => FIRST_HOME + suitOf(card);
