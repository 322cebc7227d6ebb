import type { Activity } from '../activity';
import { puzzleActions } from './actions';
import { reducePuzzle } from './reduce';
import { restorePuzzle, savePuzzle } from './snapshot';
import { puzzleQuestion } from './standing';
import { puzzleStatus } from './status';
import { puzzleTable } from './table';
import type { PuzzleCommand, PuzzleVisit } from './visit';

export const puzzleActivity: Activity<PuzzleVisit, PuzzleCommand> = {
  reduce: reducePuzzle,
  table: puzzleTable,
  actions: puzzleActions,
  status: puzzleStatus,
  question: puzzleQuestion,
  snapshot: { save: savePuzzle, restore: restorePuzzle },
};
