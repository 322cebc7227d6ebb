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

/** Plays legal moves as one turn, in place of any that could have been redone. */
export function withTurn(history: History, moves: readonly Move[]): History {
  const turn = { moves, after: playAll(positionAt(history), moves) };
  return { ...history, turns: [...history.turns.slice(0, history.cursor), turn], cursor: history.cursor + 1 };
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
