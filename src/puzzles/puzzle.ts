import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import type { PuzzleGoal } from '../engine/puzzle-goal';

/** What a puzzle teaches. It has a theme only if every one of its solutions shows it. */
export const THEMES = [
  'digging',
  'column',
  'run',
  'room',
  'parent',
  'hold-back',
  'take-back',
  'trap',
] as const;
export type Theme = (typeof THEMES)[number];

export const LESSON_NAMES = [
  'home',
  'build',
  'cells',
  'runs',
  'spaces',
  'room',
  'parent',
  'hold-back',
  'take-back',
  'look-ahead',
] as const;
export type LessonName = (typeof LESSON_NAMES)[number];
export const POSITIONS_IN_LESSON = 3;

/** A position with a goal, and the least number of moves that meets it and leaves a table that can be won. */
export interface Problem {
  readonly start: Position;
  readonly goal: PuzzleGoal;
  readonly limit: number;
  /** One of those that there are. */
  readonly solution: readonly Move[];
}

export type Source =
  | {
      readonly kind: 'numbered';
      readonly number: number;
      readonly rating: number;
      readonly themes: readonly Theme[];
    }
  /** `step` counts from 1. */
  | { readonly kind: 'lesson'; readonly lesson: LessonName; readonly step: number };

export interface Puzzle extends Problem {
  readonly source: Source;
}

/** Which puzzle is wanted. */
export type PuzzleChoice =
  | { readonly by: 'number'; readonly number: number }
  /** With a `number`, that one has been chosen already and shown to the player. */
  | { readonly by: 'rating'; readonly theme?: Theme; readonly number?: number }
  /** Without a date, today's. */
  | { readonly by: 'day'; readonly date?: string }
  | { readonly by: 'lesson'; readonly lesson: LessonName; readonly step: number };

export interface PuzzleRequest {
  readonly use: 'puzzle';
  readonly choice: PuzzleChoice;
}

/** How many puzzles there are. A number keeps its puzzle for good, so more can only be added at the end. */
export const PUZZLES = 2100;

/** Names a puzzle in the record of a try. */
export function puzzleKey(source: Source): string {
  if (source.kind === 'numbered') return String(source.number);
  return lessonKey(source);
}

export const lessonKey = ({ lesson, step }: { lesson: LessonName; step: number }): string =>
  `lesson/${lesson}/${step}`;
