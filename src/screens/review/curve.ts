// What the review's graph plots.

import { lessonIn, mainStepOf, type Review } from '../../activities/review/review';
import type { KeyMove } from '../../coach/analysis';
import type { Stretch } from '../../coach/turning-point';
import type { Point } from '../../layout/geometry';
import type { Branch } from '../../record/move-tree';
import { numberText, percentText } from '../../words/figures';

export const GRAPH_VIEWS = ['chances', 'safety', 'length'] as const;
export type GraphView = (typeof GRAPH_VIEWS)[number];

export interface Curve {
  /** For each step, from 0 to 1, where it is known. */
  readonly heights: readonly (number | undefined)[];
  /** The label of a height. */
  readonly scale: (share: number) => string;
  readonly moves: number;
  /** The first step that is proved lost, if one is. */
  readonly lost?: number;
  readonly keyMoves: readonly KeyMove[];
  readonly turningPoint?: Stretch;
  /** The side line that is plotted in place of the game's own. */
  readonly branch?: Branch;
}

/** While a lesson on a side line is on show, that line is the one to be plotted. */
export const plotsSideLine = (review: Review): boolean => !!review.teaching && !!lessonIn(review)?.line;

export function curveOf(review: Review, view: GraphView): Curve {
  const { analysis, tree, examined } = review;
  const lesson = lessonIn(review);
  if (lesson && plotsSideLine(review)) {
    const { chances, lost, hasFatalMove, line } = lesson;
    return {
      heights: chances,
      scale: percentText,
      moves: chances.length - 1,
      lost,
      keyMoves: lost !== undefined && hasFatalMove ? [{ kind: 'fatal', step: lost - 1 }] : [],
      turningPoint: lesson,
      branch: examined.branches[line] ?? undefined,
    };
  }
  const moves = tree.main.length;
  const lost = analysis.lost <= moves ? analysis.lost : undefined;
  const curve = { moves, lost, keyMoves: analysis.keyMoves, scale: percentText };
  if (view === 'chances')
    return {
      ...curve,
      heights: analysis.chances,
      keyMoves: analysis.keyMoves.filter(({ kind }) => kind !== 'costly'),
      turningPoint: lesson?.line === 0 && lesson.to > lesson.from ? lesson : undefined,
    };
  if (view === 'safety') {
    const shares = analysis.safety.map((each) => each && (each.moves > 0 ? each.wins / each.moves : 1));
    return { ...curve, heights: lost === undefined ? shares : [...shares, 0] };
  }
  const highest =
    2 * Math.ceil(analysis.toWin.reduce((most: number, each = 0) => Math.max(most, each), 1) / 2);
  return {
    ...curve,
    heights: analysis.toWin.map((each) => each && each / highest),
    scale: (share) => numberText(share * highest),
  };
}

/** The step of the plotted line that the table is at, or has left. */
export const stepOnCurve = (review: Review): number =>
  plotsSideLine(review) ? review.steps.cursor : mainStepOf(review);

/** The unbroken stretches of what is known, as points on a grid of 100. */
export function stretchesOf(heights: Curve['heights'], xOf: (step: number) => number): Point[][] {
  const stretches: Point[][] = [];
  for (const [step, height] of heights.entries()) {
    if (height === undefined) continue;
    if (heights[step - 1] === undefined) stretches.push([]);
    stretches.at(-1)?.push({ x: xOf(step), y: 100 - 100 * height });
  }
  return stretches;
}
