import { chanceQuestion } from '../../coach/chance';
import { factOf } from '../../coach/knowledge';
import { optionsQuestion } from '../../coach/options';
import { positionAt } from '../../engine/history';
import type { Question } from '../../engine/verdict';
import { surveyQuestion } from '../coaching/explanation';
import { type Review, trialIn } from './review';
import { trialQuestion } from './trial';
import { lostCaseInReview, shownVerdict } from './verdicts';

/** What the player is looking at comes first. A solver that would not start is waited for, and one with a bug is not. */
export function reviewQuestion(review: Review): Question | undefined {
  if (review.solverFailure === 'error') return undefined;
  const { lesson, teaching } = review;
  const ofLesson = lesson.kind === 'question' ? lesson.question : undefined;
  const trial = trialIn(review);
  return (
    (teaching ? ofLesson : undefined) ??
    surveyQuestion(review.knowledge, lostCaseInReview(review)) ??
    (trial ? trialQuestion(review, trial) : stepQuestion(review)) ??
    ofLesson ??
    review.analysis.question
  );
}

function stepQuestion(review: Review): Question | undefined {
  const { knowledge, isPlaying, teaching } = review;
  const position = positionAt(review.steps);
  const verdict = shownVerdict(review);
  if (!verdict) return { position, mode: 'fast' };
  if (verdict === 'lost') return undefined;
  // While the game plays itself or the lesson is on show, nobody reads the lengths.
  const isRead = !isPlaying && !teaching;
  const options = optionsQuestion(knowledge, position, isRead ? 'measure' : 'glance');
  const lacksLength = verdict === 'winnable' && isRead && !factOf(knowledge, position).isFinal;
  return options ?? (lacksLength ? { position, mode: 'short' } : chanceQuestion(knowledge, position));
}
