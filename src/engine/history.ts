import { type Move, playAll } from './move';
import type { Position } from './position';

/** One undo step. Finish is one turn, however many cards it sends home. */
export interface PlayedTurn {
  readonly moves: readonly Move[];
  readonly after: Position;
}

export interface History {
  readonly start: Position;
  readonly turns: readonly PlayedTurn[];
  /** How many turns are on the table. The rest can be redone. */
  readonly cursor: number;
}

export const positionAt = (history: History, cursor: number = history.cursor): Position =>
  cursor === 0 ? history.start : history.turns[cursor - 1].after;

export const movesMade = (history: History): Move[] =>
  history.turns.slice(0, history.cursor).flatMap((turn) => turn.moves);

/** The moves up to the end of each turn. A turn always follows the same ones. */
const totals = new WeakMap<PlayedTurn, number>();

/** The length of `movesMade`, at a cost that does not grow with the game. */
export function countMovesMade({ turns, cursor }: History): number {
  let known = cursor;
  while (known > 0 && !totals.has(turns[known - 1])) known--;
  let total = totals.get(turns[known - 1]) ?? 0;
  for (const turn of turns.slice(known, cursor)) {
    total += turn.moves.length;
    totals.set(turn, total);
  }
  return total;
}

/** Plays legal moves as one turn, in place of any that could have been redone. */
export function withTurn(history: History, moves: readonly Move[]): History {
  const turn = { moves, after: playAll(positionAt(history), moves) };
  return {
    ...history,
    turns: history.turns.slice(0, history.cursor).concat(turn),
    cursor: history.cursor + 1,
  };
}

/** A whole game at once, with the cursor at its end. */
export function historyOf(start: Position, turnMoves: readonly (readonly Move[])[]): History {
  let position = start;
  const turns = turnMoves.map((moves) => {
    position = playAll(position, moves);
    return { moves, after: position };
  });
  return { start, turns, cursor: turns.length };
}
