// Moves as a player tells them apart: one empty cell is as good as another, and so is one empty column.
import { legalMoves, type Move } from './move';
import { isCell, isColumn, type Pile } from './pile';
import { cellsOf, columnsOf, isEmpty, type Position } from './position';

export const freeCells = (position: Position): Pile[] =>
  cellsOf(position).filter((cell) => isEmpty(position, cell));

export const spaces = (position: Position): Pile[] =>
  columnsOf(position).filter((column) => isEmpty(position, column));

/** From cell to cell, or of a whole column to an empty one. It changes nothing. */
export const isShift = (position: Position, { card, from, to }: Move): boolean =>
  isCell(from)
    ? isCell(to)
    : isColumn(from) && isColumn(to) && position.piles[from][0] === card && isEmpty(position, to);

/** The pile that stands for all that are as good as this one. */
export function firstAlike(position: Position, pile: Pile): Pile {
  if (isCell(pile)) return freeCells(position).at(0) ?? pile;
  return isColumn(pile) && isEmpty(position, pile) ? spaces(position)[0] : pile;
}

export const isSameChoice = (position: Position, a: Move, b: Move): boolean =>
  a.card === b.card && firstAlike(position, a.to) === firstAlike(position, b.to);

export const choicesOf = (position: Position): Move[] =>
  legalMoves(position).filter(
    (move) => move.to === firstAlike(position, move.to) && !isShift(position, move),
  );
