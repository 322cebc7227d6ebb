// The cards as a simulated player holds them in mind. A board never changes, and shares its columns with the last.

import { type Card, cardOf, isRed, KING, rankOf, SUITS, suitOf } from '../engine/card';
import { FIRST_HOME } from '../engine/pile';
import { cellsOf, columnsOf, type Position } from '../engine/position';
import { fitsOn, type Rules } from '../engine/rules';

/** A column, from its exposed card down. Null is an empty one. */
export interface Column {
  readonly top: Card;
  readonly under: Column | null;
  /** How many cards at the top each fit on the one beneath. */
  readonly run: number;
  readonly hash: number;
  /** What the player thinks of it, and the foundations for which that was worked out. */
  cost: number;
  costHomes: number;
}

/** A card goes onto a card, or else to one of these. */
export const TO_CELL = -1;
export const TO_SPACE = -2;
export const TO_HOME = -3;

export interface Board {
  readonly rules: Rules;
  readonly columns: readonly (Column | null)[];
  readonly cells: readonly Card[];
  /** The rank on each foundation, in four bits for each suit. */
  readonly homes: number;
  /** The board before the last move that the player chose, and that move. */
  readonly before: Board | null;
  readonly card: Card;
  readonly onto: number;
}

export const homeRank = (homes: number, suit: number): number => (homes >> (4 * suit)) & 15;

/** Stirs the bits of a whole number. Only whole numbers are used, so that every device gets the same. */
export function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Equal for boards that differ only in the order of their columns and cells. */
export function hashOf({ columns, cells }: Board): number {
  let hash = 0;
  for (const column of columns) if (column) hash = (hash + column.hash) | 0;
  for (const card of cells) hash = (hash + stir(~card)) | 0;
  return hash;
}

const withCard = (rules: Rules, under: Column | null, top: Card): Column => ({
  top,
  under,
  run: under && fitsOn(rules, top, under.top) ? under.run + 1 : 1,
  hash: stir((under ? under.hash : 0) + top + 1),
  cost: 0,
  costHomes: -1,
});

/** `target` with the top `count` cards of `source` on it. */
function withRun(rules: Rules, target: Column | null, source: Column | null, count: number): Column | null {
  if (count === 0 || !source) return target;
  return withCard(rules, withRun(rules, target, source.under, count - 1), source.top);
}

const isNext = (homes: number, card: Card): boolean => homeRank(homes, suitOf(card)) === rankOf(card) - 1;

const withHome = (homes: number, card: Card): number => homes + (1 << (4 * suitOf(card)));

function isSafe(rules: Rules, homes: number, card: Card): boolean {
  if (!isNext(homes, card)) return false;
  const others = isRed(card)
    ? Math.min(homeRank(homes, 0), homeRank(homes, 3))
    : Math.min(homeRank(homes, 1), homeRank(homes, 2));
  return rules.buildsBySuit || rankOf(card) <= Math.max(others + 1, 2);
}

/** A board on which the safe cards have gone home, as they do without a thought. It takes `columns` over. */
function settled(
  before: Board,
  columns: (Column | null)[],
  cellsThen: readonly Card[],
  card: Card,
  onto: number,
): Board {
  const { rules } = before;
  let homes = onto === TO_HOME ? withHome(before.homes, card) : before.homes;
  let cells = cellsThen;
  for (let last = -1; last !== homes; ) {
    last = homes;
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index];
      if (!column || !isSafe(rules, homes, column.top)) continue;
      homes = withHome(homes, column.top);
      columns[index] = column.under;
    }
    for (const parked of cells) {
      if (!isSafe(rules, homes, parked)) continue;
      homes = withHome(homes, parked);
      cells = without(cells, parked);
    }
  }
  return { rules, columns, cells, homes, before, card, onto };
}

const without = (cells: readonly Card[], card: Card): Card[] => cells.filter((each) => each !== card);

export function boardOf(position: Position): Board {
  const { piles, rules } = position;
  const columns = columnsOf(position).map((pile) =>
    piles[pile].reduce<Column | null>((column, card) => withCard(rules, column, card), null),
  );
  const cells = cellsOf(position).flatMap((pile) => piles[pile]);
  const homes = SUITS.reduce((sum, suit) => sum + (piles[FIRST_HOME + suit].length << (4 * suit)), 0);
  const dealt = { rules, columns, cells, homes, before: null, card: 0, onto: TO_CELL };
  return { ...settled(dealt, columns, cells, 0, TO_CELL), before: null };
}

/** Shows `see` the board after each move. */
export function forEachMove(board: Board, see: (next: Board) => void): void {
  forEachMoveFromCell(board, see);
  for (let from = 0; from < board.columns.length; from++) forEachMoveFromColumn(board, from, see);
  forEachTakeBack(board, see);
}

/** Only onto a parent, and only a card that would not go straight home again. */
function forEachTakeBack(board: Board, see: (next: Board) => void): void {
  const { rules, columns, cells } = board;
  for (const suit of SUITS) {
    const card = cardOf(homeRank(board.homes, suit), suit);
    const homes = board.homes - (1 << (4 * suit));
    if (card < 0 || isSafe(rules, homes, card)) continue;
    for (const [to, target] of columns.entries()) {
      if (!target || !fitsOn(rules, card, target.top)) continue;
      const next = columns.with(to, withCard(rules, target, card));
      see({ rules, columns: next, cells, homes, before: board, card, onto: target.top });
    }
  }
}

function forEachMoveFromCell(board: Board, see: (next: Board) => void): void {
  const { rules, columns, cells, homes } = board;
  const space = columns.indexOf(null);
  for (const card of cells) {
    if (isNext(homes, card)) see(settled(board, columns.slice(), without(cells, card), card, TO_HOME));
    for (let to = 0; to < columns.length; to++) {
      const target = columns[to];
      const fits = target ? fitsOn(rules, card, target.top) : to === space && mayLead(rules, card);
      if (!fits) continue;
      const next = columns.slice();
      next[to] = withCard(rules, target, card);
      see(settled(board, next, without(cells, card), card, target ? target.top : TO_SPACE));
    }
  }
}

const mayLead = (rules: Rules, card: Card): boolean => !rules.onlyKingsFill || rankOf(card) === KING;

function forEachMoveFromColumn(board: Board, from: number, see: (next: Board) => void): void {
  const { rules, columns, cells, homes } = board;
  const source = columns[from];
  if (!source) return;
  const { top } = source;
  if (isNext(homes, top)) see(settled(board, lifted(board, from, source), cells, top, TO_HOME));
  if (cells.length < rules.cells)
    see(settled(board, lifted(board, from, source), [...cells, top], top, TO_CELL));

  const space = columns.indexOf(null);
  for (let to = 0; to < columns.length; to++) {
    const target = columns[to];
    if (!target && to !== space) continue;
    // An empty column gets as much of the run as can be carried.
    const count = target ? rankOf(target.top) - rankOf(top) : Math.min(source.run, runLimit(board, to));
    if (count < 1 || count > source.run) continue;
    let head = source;
    for (let depth = 1; depth < count && head.under; depth++) head = head.under;
    const fits = target ? fitsOn(rules, head.top, target.top) : !!head.under && mayLead(rules, head.top);
    if (!fits || (count > 1 && count > runLimit(board, to))) continue;
    const next = lifted(board, from, head);
    next[to] = withRun(rules, target, source, count);
    see(settled(board, next, cells, head.top, target ? target.top : TO_SPACE));
  }
}

/** The columns, with `head` and all that lies on it taken from one of them. */
function lifted({ columns }: Board, from: number, head: Column): (Column | null)[] {
  const next = columns.slice();
  next[from] = head.under;
  return next;
}

function runLimit({ rules, columns, cells }: Board, to: number): number {
  let limit = rules.cells - cells.length + 1;
  for (let index = 0; index < columns.length && !rules.onlyKingsFill; index++)
    if (index !== to && !columns[index]) limit *= 2;
  return limit;
}
