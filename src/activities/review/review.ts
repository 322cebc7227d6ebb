import type { Analysis, MainLine } from '../../coach/analysis';
import { analyse } from '../../coach/analysis';
import type { Knowledge } from '../../coach/knowledge';
import type { Hand } from '../../contract/hand';
import { EMPTY_HAND } from '../../contract/hand';
import type { SolverFailure } from '../../contract/table-view';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Game } from '../../record/game';
import type { Branch, MoveTree, Steps } from '../../record/move-tree';
import { endOf, moveTreeOf } from '../../record/move-tree';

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
  readonly solverFailure: SolverFailure | null;
}

export type ReviewCommand =
  /** To a step of the game, or of one of its side lines. */
  | { readonly type: 'scrub'; readonly to: number; readonly branch?: Branch }
  /** Along the line that is shown. */
  | { readonly type: 'step'; readonly by: 1 | -1 }
  | { readonly type: 'key-move'; readonly way: 'next' | 'previous' }
  | { readonly type: 'preview'; readonly move: Move | null }
  | { readonly type: 'preview-best' | 'play-or-pause' };

/** A game may have thousands of branches, so only the longest are judged before they are looked at. */
const MOST_JUDGED = 60;

export const longestBranches = ({ branches }: MoveTree, most: number): Branch[] =>
  branches.toSorted((a, b) => b.steps.length - a.steps.length).slice(0, most);

export const sideEndsOf = (tree: MoveTree): Position[] => longestBranches(tree, MOST_JUDGED).map(endOf);

export function reviewAt(game: Game, step = 0, isPlaying = false): Review {
  const tree = moveTreeOf(game);
  const { start } = game.history;
  const mainLine = {
    positions: [start, ...tree.main.map(({ after }) => after)],
    moves: tree.main.flatMap(({ moves }) => moves),
    sideEnds: sideEndsOf(tree),
  };
  const heights = tree.main.map(({ moves: [{ to }], after }) => after.piles[to].length);
  return {
    kind: 'review',
    game,
    tree,
    mainLine,
    tallest: [...start.piles.map(({ length }) => length), ...heights].reduce((a, b) => Math.max(a, b)),
    triedLines: [],
    branch: null,
    steps: { start, turns: tree.main, cursor: Math.min(step, tree.main.length) },
    isPlaying: isPlaying && tree.main.length > 0,
    preview: null,
    hand: EMPTY_HAND,
    knowledge: new Map(),
    analysis: analyse(new Map(), mainLine),
    solverFailure: null,
  };
}

/** The last step that the line on the table shares with the game. */
export const mainStepOf = ({ branch, steps }: Review): number => branch?.fork ?? steps.cursor;
