import type { Analysis, MainLine } from '../../coach/analysis';
import { analyse } from '../../coach/analysis';
import type { Working } from '../../coach/asking';
import { type Examined, lessonOf } from '../../coach/examine';
import type { Knowledge } from '../../coach/knowledge';
import type { Lesson } from '../../coach/lesson';
import type { Line } from '../../coach/line';
import type { Hand } from '../../contract/hand';
import { EMPTY_HAND } from '../../contract/hand';
import type { SolverFailure } from '../../contract/table-view';
import type { Move } from '../../engine/move';
import { isDecided, type Position } from '../../engine/position';
import type { Game } from '../../record/game';
import type { Branch, MoveTree, Step, Steps } from '../../record/move-tree';
import { endOf, lineAlong, moveTreeOf } from '../../record/move-tree';
import type { Try } from '../../record/other-items';

/** "Try again": real play from the turning point. */
export interface Trial {
  readonly stage: 'trial';
  /** When it was begun, which also names it in the book. */
  readonly at: number;
  /** In notation, and only while a reload waits for the lesson: the moves that had been made. */
  readonly pending?: readonly string[];
  readonly showsHint: boolean;
  /** The most help that it has had. */
  readonly help: 'none' | 'undo' | 'hint';
  readonly firstOutcome: Try['outcome'] | null;
  readonly hasPassed: boolean;
}

/** The part of the lesson that is on show. In `played`, the turning point's moves play by themselves. */
export type Teaching =
  | { readonly stage: 'point' | 'played' }
  /** `done` counts the plan's turns that are on the table. */
  | { readonly stage: 'plan'; readonly done: number }
  | Trial;

export const AT_POINT: Teaching = { stage: 'point' };

/** A game on the analysis board. Nothing that a step needs takes longer in a long game. */
export interface Review {
  readonly kind: 'review';
  readonly game: Game;
  readonly tree: MoveTree;
  readonly mainLine: MainLine;
  /** The most cards that a column of its main line ever holds. */
  readonly tallest: number;
  /** The lines that have been tried here. They are not stored. */
  readonly triedLines: readonly Branch[];
  /** The side line that is shown, if one is. */
  readonly branch: Branch | null;
  /** The line that is shown, from the deal. The cursor is the step on the table. */
  readonly steps: Steps;
  readonly isPlaying: boolean;
  readonly preview: Move | null;
  readonly hand: Hand;
  /** Unlike the game's, it holds a line only under the position that was asked about. */
  readonly knowledge: Knowledge;
  readonly analysis: Analysis;
  /** The lines in which a lesson is looked for, each with its branch. */
  readonly examined: Examined & { readonly branches: readonly (Branch | null)[] };
  readonly lesson: Working<Lesson | undefined>;
  /** It may be set before the lesson is known, and then waits for that. */
  readonly teaching: Teaching | null;
  readonly solverFailure: SolverFailure | null;
}

export type ReviewCommand =
  /** To a step of the game, or of one of its side lines. */
  | { readonly type: 'scrub'; readonly to: number; readonly branch?: Branch }
  /** Along the line that is shown. */
  | { readonly type: 'step'; readonly by: 1 | -1 }
  | { readonly type: 'key-move'; readonly way: 'next' | 'previous' }
  | { readonly type: 'preview'; readonly move: Move | null }
  | { readonly type: 'teach'; readonly stage: Teaching['stage'] | null }
  | { readonly type: 'preview-best' | 'play-or-pause' | 'undo' | 'restart' | 'hint' };

/** A game may have thousands of branches, so only the longest are judged before they are looked at. */
const MOST_JUDGED = 60;
const MOST_EXAMINED = 6;

const longestBranches = ({ branches }: MoveTree, most: number): Branch[] =>
  branches.toSorted((a, b) => b.steps.length - a.steps.length).slice(0, most);

export const sideEndsOf = (tree: MoveTree): Position[] => longestBranches(tree, MOST_JUDGED).map(endOf);

const lineOf = (start: Position, steps: readonly Step[]): Line => ({
  positions: [start, ...steps.map(({ after }) => after)],
  moves: steps.flatMap(({ moves }) => moves),
});

export function examinedIn(game: Game, tree: MoveTree = moveTreeOf(game)): Review['examined'] {
  // The only branch of a clean win is a slip of the thumb.
  const branches = [null, ...(game.result?.isClean ? [] : longestBranches(tree, MOST_EXAMINED))];
  const lines = branches.map((branch) => lineOf(game.history.start, lineAlong(tree.main, branch)));
  const isGivenUp = game.result?.outcome === 'lost' && !lines[0].positions.some(isDecided);
  return { branches, lines, isGivenUp };
}

interface Opening {
  /** Without one, the review opens on its turning point. */
  readonly step?: number;
  readonly isPlaying?: boolean;
  readonly teaching?: Teaching;
}

export function reviewAt(game: Game, { step, isPlaying = false, teaching }: Opening = {}): Review {
  const tree = moveTreeOf(game);
  const { start } = game.history;
  const examined = examinedIn(game, tree);
  const mainLine = { ...examined.lines[0], sideEnds: sideEndsOf(tree) };
  const heights = tree.main.map(({ moves: [{ to }], after }) => after.piles[to].length);
  const lesson = lessonOf(new Map(), examined);
  const opensOnPoint = step === undefined && !isPlaying;
  return {
    kind: 'review',
    game,
    tree,
    mainLine,
    tallest: [...start.piles.map(({ length }) => length), ...heights].reduce((a, b) => Math.max(a, b)),
    triedLines: [],
    branch: null,
    steps: { start, turns: tree.main, cursor: Math.min(step ?? 0, tree.main.length) },
    isPlaying: isPlaying && tree.main.length > 0,
    preview: null,
    hand: EMPTY_HAND,
    knowledge: new Map(),
    analysis: analyse(new Map(), mainLine),
    examined,
    lesson,
    teaching: lesson.kind === 'question' ? (teaching ?? (opensOnPoint ? AT_POINT : null)) : null,
    solverFailure: null,
  };
}

/** The last step that the line on the table shares with the game. */
export const mainStepOf = ({ branch, steps }: Review): number => branch?.fork ?? steps.cursor;

export const lessonIn = ({ lesson }: Review): Lesson | undefined =>
  lesson.kind === 'result' ? lesson.result : undefined;

/** The review is to show its lesson, which is still being worked out. */
export const awaitsLesson = ({ teaching, lesson, solverFailure }: Review): boolean =>
  !!teaching && lesson.kind === 'question' && !solverFailure;

export const trialIn = (review: Review): Trial | undefined =>
  review.teaching?.stage === 'trial' && lessonIn(review) ? review.teaching : undefined;
