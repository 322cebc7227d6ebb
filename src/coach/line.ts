// Some moves with the positions that they pass through, and what a player sees in those.

import type { Card } from '../engine/card';
import type { PlayedTurn } from '../engine/history';
import { type Move, play } from '../engine/move';
import { isColumn, isHome } from '../engine/pile';
import { columnsOf, isEmpty, type Position, pileOf, topOf } from '../engine/position';
import { fitsOn } from '../engine/rules';

/** One more position than moves. */
export interface Line {
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
}

export function lineOfMoves(start: Position, moves: readonly Move[]): Line {
  const positions = [start];
  for (const move of moves) positions.push(play(positions[positions.length - 1], move));
  return { positions, moves };
}

export const lineOfTurns = (start: Position, turns: readonly PlayedTurn[]): Line =>
  lineOfMoves(
    start,
    turns.flatMap((turn) => turn.moves),
  );

export const endOf = ({ positions }: Line): Position => positions[positions.length - 1];

export const isOnParent = (position: Position, { to }: Move): boolean =>
  isColumn(to) && !isEmpty(position, to);

export const isExposed = (position: Position, card: Card): boolean =>
  isColumn(pileOf(position, card)) && topOf(position, pileOf(position, card)) === card;

/** An exposed card could take it. */
export const hasParent = (position: Position, card: Card): boolean =>
  columnsOf(position).some((column) => fitsOn(position.rules, card, topOf(position, column) ?? card));

/** The card directly beneath one in a column. */
export function cardUnder(position: Position, card: Card): Card | undefined {
  const pile = pileOf(position, card);
  return isColumn(pile) ? position.piles[pile][position.piles[pile].indexOf(card) - 1] : undefined;
}

export const liesOnParent = (position: Position, card: Card): boolean =>
  fitsOn(position.rules, card, cardUnder(position, card) ?? card);

/** Each card that a line builds on, with the card that it puts there. */
export const buildsOf = ({ positions, moves }: Line): { parent: Card; child: Card }[] =>
  moves.flatMap((move, step) => {
    const parent = isOnParent(positions[step], move) ? topOf(positions[step], move.to) : undefined;
    return parent === undefined ? [] : [{ parent, child: move.card }];
  });

/** The moves of a line into a cell or an empty column. */
export const fillsOf = ({ positions, moves }: Line): Move[] =>
  moves.filter((move, step) => !isHome(move.to) && !isOnParent(positions[step], move));

/** The moves that were played, and a plan from the same position. */
export interface Contrast {
  readonly played: Line;
  /** The positions of the game's next few moves. A reason that they undo is none. */
  readonly next: readonly Position[];
  readonly plan: Line;
}
