import * as v from 'valibot';
import { historyOf } from '../../engine/history';
import { makeBoard, parseBoard } from '../../formats/board';
import { makeMoves, replay } from '../../formats/notation';
import { Count } from '../../record/record-schema';
import type { PuzzleVisit } from './visit';
import { visitTo } from './visit';

type Kept = Pick<PuzzleVisit, 'id' | 'puzzle' | 'choice' | 'usedUndo' | 'first' | 'isSolved' | 'isWarmUp'>;

const SavedSchema = v.object({
  kept: v.custom<Kept>((value) => value instanceof Object),
  board: v.string(),
  moves: v.array(v.string()),
  cursor: Count,
});

/** The puzzle is saved whole, so that a reload needs no collection. */
export function savePuzzle(visit: PuzzleVisit): v.InferOutput<typeof SavedSchema> {
  const { id, puzzle, choice, usedUndo, first, isSolved, isWarmUp, history } = visit;
  const moves = history.turns.flatMap((turn) => turn.moves);
  return {
    kept: { id, puzzle, choice, usedUndo, first, isSolved, isWarmUp },
    board: makeBoard(history.start),
    moves: makeMoves(history.start, moves),
    cursor: history.cursor,
  };
}

export function restorePuzzle(saved: unknown): PuzzleVisit {
  const { kept, board, moves, cursor } = v.parse(SavedSchema, saved);
  const start = parseBoard(board);
  const puzzle = { ...kept.puzzle, start };
  const history = historyOf(start, replay(start, moves).turns);
  return {
    ...visitTo(puzzle, kept.id, kept.choice),
    ...kept,
    puzzle,
    history: { ...history, cursor: Math.min(cursor, history.cursor) },
  };
}
