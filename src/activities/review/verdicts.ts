// What the solver has said of the step on the table, and what it should be asked next.

import { factOf, verdictOf } from '../../coach/knowledge';
import { optionFor, optionsAt, optionsQuestion } from '../../coach/options';
import { positionAt } from '../../engine/history';
import type { Option, Question, Verdict } from '../../engine/verdict';
import { type Branch, endOf } from '../../record/move-tree';
import type { LostCase } from '../coaching/explanation';
import { surveyQuestion } from '../coaching/explanation';
import type { Review } from './review';
import { mainStepOf } from './review';

export function shownVerdict(review: Review): Verdict['kind'] | undefined {
  const { analysis, steps, knowledge, branch } = review;
  if (mainStepOf(review) >= analysis.lost) return 'lost';
  return !branch && steps.cursor <= analysis.won ? 'winnable' : verdictOf(knowledge, positionAt(steps));
}

export const shownOptions = (review: Review): Option[] =>
  optionsAt(review.knowledge, positionAt(review.steps), shownVerdict(review) === 'lost');

/** The verdict at a side line's end. */
export const branchVerdict = (
  { analysis, knowledge }: Review,
  branch: Branch,
): Verdict['kind'] | undefined =>
  branch.fork >= analysis.lost ? 'lost' : verdictOf(knowledge, endOf(branch));

export function previewVerdict(review: Review): Verdict['kind'] | undefined {
  const { preview, steps } = review;
  return preview ? optionFor(shownOptions(review), positionAt(steps), preview)?.verdict : undefined;
}

/** The loss to explain: that of the step on the table, or else that of a previewed move. */
export function lostCaseInReview(review: Review): LostCase | undefined {
  const position = positionAt(review.steps);
  if (shownVerdict(review) === 'lost') return { position };
  return review.preview && previewVerdict(review) === 'lost' ? { position, move: review.preview } : undefined;
}

/** The step on the table comes first. A solver that would not start is waited for, and one with a bug is not. */
export function reviewQuestion(review: Review): Question | undefined {
  if (review.solverFailure === 'error') return undefined;
  return (
    surveyQuestion(review.knowledge, lostCaseInReview(review)) ??
    stepQuestion(review) ??
    review.analysis.question
  );
}

function stepQuestion(review: Review): Question | undefined {
  const { knowledge, isPlaying } = review;
  const position = positionAt(review.steps);
  const verdict = shownVerdict(review);
  if (!verdict) return { position, mode: 'fast' };
  if (verdict === 'lost') return undefined;
  // While the game plays itself, nobody has time to read the lengths.
  const options = optionsQuestion(knowledge, position, isPlaying ? 'glance' : 'measure');
  const lacksLength = verdict === 'winnable' && !isPlaying && !factOf(knowledge, position).isFinal;
  return options ?? (lacksLength ? { position, mode: 'short' } : undefined);
}
