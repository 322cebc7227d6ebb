import type { Knowledge } from '../../coach/knowledge';
import { keyOf } from '../../coach/knowledge';
import type { Hand } from '../../contract/hand';
import { EMPTY_HAND } from '../../contract/hand';
import type { SolverFailure } from '../../contract/table-view';
import type { History } from '../../engine/history';
import { historyOf, positionAt } from '../../engine/history';
import { play } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Way } from '../../engine/verdict';
import type { Puzzle, PuzzleChoice } from '../../puzzles/puzzle';
import type { Try } from '../../record/other-items';
import type { HintLevel } from '../coaching/hint';

/** One visit to a puzzle, with all its retries. */
export interface PuzzleVisit {
  readonly kind: 'puzzle';
  readonly id: string;
  readonly puzzle: Puzzle;
  /** How it was chosen, which the next one follows. */
  readonly choice: PuzzleChoice;
  readonly history: History;
  readonly hand: Hand;
  readonly hint: HintLevel | null;
  readonly knowledge: Knowledge;
  /** Solutions, by the moves that are left and the position. */
  readonly ways: ReadonlyMap<string, Way>;
  readonly solverFailure: SolverFailure | null;
  readonly usedUndo: boolean;
  /** How the first try went, once it has gone somehow. */
  readonly first: Pick<Try, 'outcome' | 'at'> | null;
  readonly isSolved: boolean;
  /** The player's first puzzle, which is not rated. */
  readonly isWarmUp: boolean;
}

export type PuzzleCommand = {
  readonly type: 'undo' | 'redo' | 'restart' | 'hint' | 'solution' | 'send-safe';
};

export function visitTo(puzzle: Puzzle, id: string, choice: PuzzleChoice, isFirst = false): PuzzleVisit {
  const visit: PuzzleVisit = {
    kind: 'puzzle',
    id,
    puzzle,
    choice,
    history: historyOf(puzzle.start, []),
    hand: EMPTY_HAND,
    hint: null,
    knowledge: new Map(),
    ways: new Map(),
    solverFailure: null,
    usedUndo: false,
    first: null,
    isSolved: false,
    isWarmUp: isFirst && puzzle.source.kind === 'numbered',
  };
  return withWay(visit, puzzle.start, puzzle.limit, puzzle.solution);
}

export const movesLeft = ({ puzzle, history }: PuzzleVisit, cursor = history.cursor): number =>
  puzzle.limit - cursor;

const wayKey = (position: Position, left: number): string => `${left} ${keyOf(position)}`;

/** A solution from a step of the visit. Null where there is none, and undefined until that is known. */
export const wayAt = (visit: PuzzleVisit, cursor = visit.history.cursor): Way | undefined =>
  visit.ways.get(wayKey(positionAt(visit.history, cursor), movesLeft(visit, cursor)));

/** Files a solution under every position on its way. */
export function withWay(visit: PuzzleVisit, start: Position, left: number, way: Way): PuzzleVisit {
  const ways = new Map(visit.ways).set(wayKey(start, left), way);
  const moves = way && way !== 'unknown' ? way : [];
  let position = start;
  for (const [done, move] of moves.entries()) {
    position = play(position, move);
    ways.set(wayKey(position, left - done - 1), moves.slice(done + 1));
  }
  return { ...visit, ways };
}
