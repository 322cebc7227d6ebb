// What the coach says of the step on the analysis board.

import type { KeyMove } from '../../coach/analysis';
import { optionFor, safetyOf } from '../../coach/options';
import type { Status } from '../../contract/description';
import type { Advice } from '../../contract/table-view';
import { isSameChoice } from '../../engine/choices';
import { positionAt } from '../../engine/history';
import type { Move } from '../../engine/move';
import { isWon, type Position } from '../../engine/position';
import type { Option } from '../../engine/verdict';
import { moveValues } from '../../words/names';
import { say, sayCase, sentences } from '../../words/say';
import { explanationOf } from '../coaching/explanation';
import { explainLoss, spoken } from '../coaching/loss';
import { describeHand } from '../hand/narration';
import { loud, narration, quiet, withSolverWarning } from '../status';
import { describeTeaching } from './lesson-words';
import type { Review } from './review';
import { mainStepOf, trialIn } from './review';
import { keyMoveAt } from './steps';
import { lostCaseInReview, shownOptions, shownVerdict } from './verdicts';

export function reviewStatus(review: Review): Status {
  const taught = describeTeaching(review);
  // The panel shows a lesson, which is too long to lie on the felt.
  const calm = taught && !trialIn(review) ? narration : quiet;
  const tone = review.hand.refused ? loud : calm;
  const status = tone(
    remarkInReview(review),
    taught ?? sentences(describeStep(review), spoken(adviceInReview(review))),
  );
  return withSolverWarning(status, review.solverFailure, false);
}

/** A move that is previewed comes after the step, and what the coach says next is about that move. */
function describeStep(review: Review): string {
  const { preview, steps } = review;
  return sentences(
    describeLastMove(review),
    preview && say('review-next', moveValues(positionAt(steps), preview)),
  );
}

function describeLastMove({ steps, branch }: Review): string {
  const { cursor: step, turns } = steps;
  if (step === 0) return say('review-start');
  const move = moveValues(positionAt(steps, step - 1), turns[step - 1].moves[0]);
  return say(branch ? 'review-side-step' : 'review-step', { ...move, step, steps: turns.length });
}

/** What the hand is doing, unless a previewed move has the word. */
export const remarkInReview = ({ preview, steps, hand }: Review): string =>
  preview ? '' : describeHand(positionAt(steps), hand);

const describeKeyMove = (key?: KeyMove): string | undefined =>
  key && sayCase('review', { ...key, step: key.step + 1 });

export function describeOption(position: Position, { move, verdict, length }: Option): string {
  const values = moveValues(position, move);
  return length
    ? say('preview-wins-in', { ...values, moves: length })
    : say(`preview-${verdict ?? 'thinking'}`, values);
}

function describeBest(position: Position, [best]: readonly Option[], but?: Option): string | false {
  const isBetter = best?.length !== undefined && best.length < (but?.length ?? Number.POSITIVE_INFINITY);
  return isBetter && say('review-best', moveValues(position, best.move));
}

function adviceOnMove(review: Review, move: Move): Advice {
  const position = positionAt(review.steps);
  const options = shownOptions(review);
  const explanation = explanationOf(review.knowledge, lostCaseInReview(review));
  const option = optionFor(options, position, move) ?? { move };
  const played = review.branch ? undefined : review.mainLine.moves.at(review.steps.cursor);
  const key =
    played && isSameChoice(position, played, move)
      ? describeKeyMove(keyMoveAt(review, review.steps.cursor))
      : undefined;
  if (explanation) {
    const { headline, detail } = explainLoss(position, explanation);
    return { headline: describeOption(position, option), detail: sentences(headline, detail, key) };
  }
  return {
    headline: describeOption(position, option),
    detail: sentences(key, describeBest(position, options, option)),
  };
}

function adviceOnWin(review: Review): Advice {
  const position = positionAt(review.steps);
  const options = shownOptions(review);
  const moves = isWon(position) ? 0 : options.at(0)?.length;
  const safety = safetyOf(options);
  return {
    headline: moves === undefined ? say('review-winnable') : say('review-to-win', { moves }),
    detail: sentences(!!safety?.wins && say('review-safety', safety), describeBest(position, options)),
  };
}

export function adviceInReview(review: Review): Advice {
  const verdict = shownVerdict(review);
  const explanation = explanationOf(review.knowledge, lostCaseInReview(review));
  if (review.solverFailure === 'silent' && !isWon(positionAt(review.steps)))
    return { headline: say('hint-unsure'), detail: say('solver-awaited') };
  if (review.preview) return adviceOnMove(review, review.preview);
  if (verdict === 'winnable') return adviceOnWin(review);
  if (verdict !== 'lost')
    return { headline: say(verdict || review.solverFailure ? 'hint-unsure' : 'review-thinking'), detail: '' };
  const fatal = describeKeyMove(
    review.analysis.keyMoves.find(({ kind, step }) => kind === 'fatal' && step < mainStepOf(review)),
  );
  const { headline, detail } = explanation
    ? explainLoss(positionAt(review.steps), explanation)
    : { headline: say('loss-proved'), detail: '' };
  return { headline, detail: sentences(detail, fatal) };
}
