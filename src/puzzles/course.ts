import { itemsOfKind, type OtherItems } from '../record/other-items';
import { LESSON_NAMES, type LessonName, lessonKey, POSITIONS_IN_LESSON, type PuzzleChoice } from './puzzle';

const STEPS = Array.from({ length: POSITIONS_IN_LESSON }, (_, index) => index + 1);

/** The keys of the puzzles that have been solved, with or without help. */
export const solvedKeys = (otherItems: OtherItems): Set<string> =>
  new Set(itemsOfKind(otherItems, 'try').flatMap(({ puzzle, isSolved }) => (isSolved ? [puzzle] : [])));

export const stepsToDo = (solved: ReadonlySet<string>, lesson: LessonName): number[] =>
  STEPS.filter((step) => !solved.has(lessonKey({ lesson, step })));

/** Nothing after the last position of the course. */
export function stepAfter(lesson: LessonName, step: number): PuzzleChoice | undefined {
  if (step < POSITIONS_IN_LESSON) return { by: 'lesson', lesson, step: step + 1 };
  const next = LESSON_NAMES.at(LESSON_NAMES.indexOf(lesson) + 1);
  return next && { by: 'lesson', lesson: next, step: 1 };
}
