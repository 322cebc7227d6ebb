// Going about in a review: along the game, into its branches, and into lines that the player tries.

import type { KeyMove } from '../../coach/analysis';
import { EMPTY_HAND } from '../../contract/hand';
import { positionAt } from '../../engine/history';
import { type Move, play } from '../../engine/move';
import { type Branch, isSameStep, type Step } from '../../record/move-tree';
import type { TurnId } from '../../record/turn-tree';
import type { Review } from './review';
import { mainStepOf } from './review';

/** A step at or before a branch's fork is on the game's own line again. */
export function atStep(review: Review, step: number, wanted: Branch | null): Review {
  const { tree, steps } = review;
  const branch = wanted && step > wanted.fork ? wanted : null;
  const turns = !branch
    ? tree.main
    : branch === review.branch
      ? steps.turns
      : [...tree.main.slice(0, branch.fork), ...branch.steps];
  const cursor = Math.max(0, Math.min(step, turns.length));
  return {
    ...review,
    branch,
    steps: { start: steps.start, turns, cursor },
    isPlaying: false,
    preview: null,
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
  const fork = mainStepOf(review);
  const known =
    !branch && [...triedLines, ...tree.branches].find((each) => each.fork === fork && isNext(each.steps[0]));
  if (known) return atStep(review, fork + 1, known);
  const tried = {
    fork,
    steps: [
      ...steps.turns.slice(fork, steps.cursor),
      { moves: [move], after: play(positionAt(steps), move) },
    ],
  };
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
