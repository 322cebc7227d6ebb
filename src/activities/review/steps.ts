// Going about in a review: along the game, into its branches, and into lines that the player tries.

import type { KeyMove } from '../../coach/analysis';
import { EMPTY_HAND } from '../../contract/hand';
import { positionAt } from '../../engine/history';
import { type Move, play } from '../../engine/move';
import { type Branch, branchOff, isSameStep, lineAlong, ownerOf, type Step } from '../../record/move-tree';
import type { TurnId } from '../../record/turn-tree';
import type { Review } from './review';
import { mainStepOf } from './review';

/** A step at or before the start of a branch is on the line that the branch left. */
export function atStep(review: Review, step: number, wanted: Branch | null): Review {
  const { tree, steps } = review;
  const branch = ownerOf({ branch: wanted, step });
  const turns = branch && branch === review.branch ? steps.turns : lineAlong(tree.main, branch);
  const cursor = Math.max(0, Math.min(step, turns.length));
  return {
    ...review,
    branch,
    steps: { start: steps.start, turns, cursor },
    isPlaying: false,
    preview: null,
    teaching: null,
    hand: EMPTY_HAND,
  };
}

export function atTurnEnd(review: Review, turn: TurnId): Review {
  const end = review.tree.ends.get(turn);
  return end ? atStep(review, end.step, end.branch) : review;
}

/** Goes on by a move: along a line that has it next, or else into a try. */
export function withTried(review: Review, move: Move): Review {
  const { steps, branch, triedLines, tree } = review;
  const isNext = (step?: Step) => isSameStep(step, move);
  if (isNext(steps.turns[steps.cursor])) return atStep(review, steps.cursor + 1, branch);
  const known = [...triedLines, ...tree.branches].find(
    (each) => each.parent === branch && each.from === steps.cursor && isNext(each.steps[0]),
  );
  if (known) return atStep(review, steps.cursor + 1, known);
  const position = positionAt(steps);
  const step = { moves: [move], after: play(position, move) };
  // A new try takes the place of the rest of an old one.
  const tried =
    branch && triedLines.includes(branch)
      ? { ...branch, steps: [...branch.steps.slice(0, steps.cursor - branch.from), step] }
      : branchOff(branch, steps.cursor, position, [step]);
  return {
    ...atStep(review, steps.cursor + 1, tried),
    triedLines: [...triedLines.filter((each) => each !== branch), tried],
  };
}

export function keyMoveFrom(review: Review, way: 'next' | 'previous'): KeyMove | undefined {
  const { keyMoves } = review.analysis;
  // A key move is shown from the step before it, so at that step it is still to come.
  const here = mainStepOf(review) - (review.preview ? 0 : 0.5);
  return way === 'next'
    ? keyMoves.find(({ step }) => step > here)
    : keyMoves.findLast(({ step }) => step < here);
}

/** The position before one of the game's moves, with that move drawn on it. */
export const beforeMove = (review: Review, step: number): Review => ({
  ...atStep(review, step, null),
  preview: review.mainLine.moves[step],
});

export const keyMoveAt = ({ analysis }: Review, step: number): KeyMove | undefined =>
  analysis.keyMoves.find((key) => key.step === step);
