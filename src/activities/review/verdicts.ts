// What the solver has said of the step on the table.

import { estimateOf } from '../../coach/chance';
import { verdictOf } from '../../coach/knowledge';
import { optionFor, optionsAt } from '../../coach/options';
import { positionAt } from '../../engine/history';
import type { Option, Verdict } from '../../engine/verdict';
import { type Branch, endOf } from '../../record/move-tree';
import type { LostCase } from '../coaching/explanation';
import type { Review } from './review';
import { mainStepOf } from './review';

export function shownVerdict(review: Review): Verdict['kind'] | undefined {
  const { analysis, steps, knowledge, branch } = review;
  if (mainStepOf(review) >= analysis.lost) return 'lost';
  return !branch && steps.cursor <= analysis.won ? 'winnable' : verdictOf(knowledge, positionAt(steps));
}

/** Nothing until the verdict is in, so that no estimate is ever given for a position that is then proved lost. */
export function shownChance(review: Review): number | undefined {
  const verdict = shownVerdict(review);
  return verdict === 'lost' ? 0 : verdict && estimateOf(review.knowledge, positionAt(review.steps));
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
