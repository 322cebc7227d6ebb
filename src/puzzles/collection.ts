import { deal } from '../engine/deal';
import { parseCard } from '../formats/card';
import { replay, splitMoves } from '../formats/notation';
import type { LessonName, Problem, Puzzle, Theme } from './puzzle';

/** The position after `moves` on a numbered deal. `goal` is a card or `column`. */
export type Written = readonly [deal: number, moves: string, goal: string, solution: string];

/** The contents of assets/puzzles.json, which `npm run puzzles` writes. */
export interface Collection {
  readonly puzzles: readonly (readonly [rating: number, themes: readonly Theme[], ...Written])[];
  readonly lessons: Readonly<Record<LessonName, readonly Written[]>>;
}

export function readProblem([number, moves, goal, solution]: Written): Problem {
  const start = replay(deal(number), splitMoves(moves)).after;
  const card = parseCard(goal);
  const line = replay(start, splitMoves(solution)).moves;
  return {
    start,
    goal: card === undefined ? { kind: 'column' } : { kind: 'card', card },
    limit: line.length,
    solution: line,
  };
}

export function numberedPuzzle({ puzzles }: Collection, number: number): Puzzle {
  const [rating, themes, ...written] = puzzles[number - 1];
  return { ...readProblem(written), source: { kind: 'numbered', number, rating, themes } };
}

export const lessonPuzzle = ({ lessons }: Collection, lesson: LessonName, step: number): Puzzle => ({
  ...readProblem(lessons[lesson][step - 1]),
  source: { kind: 'lesson', lesson, step },
});
