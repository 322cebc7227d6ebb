import { cardsLeft, isDecided } from '../engine/position';
import { BadInput } from '../formats/bad-input';
import { makeBoard } from '../formats/board';
import { makeMove, makeMoves } from '../formats/notation';
import type { Attempt } from './attempt';
import { replayTurn, startOf } from './game';
import { renumbered } from './merge';
import { solverMovesIn } from './result';
import { graft, lineTo, turnOf } from './turn-tree';

/**
 * An attempt from outside, checked against its own moves. Every turn is replayed, and spelt as the game
 * spells it, so that it merges. Throws BadInput at an illegal move, or at a win that the moves do not reach.
 */
export function audited(attempt: Attempt): Attempt {
  const start = startOf(attempt);
  const positions = [start];
  const moveCounts = [0];
  const respelt = attempt.turns.map((turn) => {
    const before = positions[turn.parent];
    const { moves, after } = replayTurn(before, turn, moveCounts[turn.parent] + 1);
    positions.push(after);
    moveCounts.push(moveCounts[turn.parent] + moves.length);
    return {
      ...turn,
      moves: moves.length > 1 ? makeMoves(before, moves).join('+') : makeMove(before, moves[0]),
    };
  });

  let { result } = attempt;
  if (result?.outcome === 'won') {
    const line = lineTo(attempt.turns, result.turn);
    const deciding = line.find((turn) => isDecided(positions[turn]));
    if (deciding === undefined) throw new BadInput({ kind: 'false-win' });
    const time = Math.max(result.time, (turnOf(attempt.turns, deciding).at ?? 0) * 100);
    const solverMoves = Math.max(result.solverMoves, solverMovesIn(attempt.turns, line));
    const moves = Math.max(result.moves, moveCounts[deciding] + cardsLeft(positions[deciding]));
    result = {
      ...result,
      time,
      moves,
      solverMoves,
      isClean: result.isClean && result.help.length + solverMoves === 0,
    };
  }
  const { tree, ids } = graft([], respelt);
  const board = attempt.board === undefined ? {} : { board: makeBoard(start) };
  return renumbered({ ...attempt, ...board, result }, tree, ids);
}
