import { factOf } from '../../coach/knowledge';
import { optionsQuestion } from '../../coach/options';
import { rewindStep } from '../../coach/outlook';
import { isDecided } from '../../engine/position';
import type { Question } from '../../engine/verdict';
import { surveyQuestion } from '../coaching/explanation';
import { wantsHint } from './hint';
import type { Play } from './play';
import { positionOf, showsPar } from './play';
import { lostCaseOf } from './rewind';

/** Rewind goes on waiting for a solver that would not start. All else waits until the player asks again. */
export const awaitsSolver = ({ solverFailure, rewind }: Play): boolean =>
  solverFailure === 'silent' && rewind === 'seeking';

export function gameQuestion(play: Play): Question | undefined {
  if (play.solverFailure && !awaitsSolver(play)) return undefined;
  const { knowledge, game } = play;
  const position = positionOf(play);
  const lostCase = lostCaseOf(play);
  const survey = surveyQuestion(knowledge, lostCase);
  if (survey) return survey;
  const fact = factOf(knowledge, position);
  if (wantsHint(play) && !fact.isFinal) return { position, mode: 'short' };
  if (!fact.verdict) return { position, mode: 'fast' };
  const step = play.rewind === 'seeking' ? rewindStep(knowledge, game.history) : undefined;
  if (step?.kind === 'question') return step.question;
  if (lostCase?.move) return optionsQuestion(knowledge, position, 'measure');
  const { start } = game.history;
  const needsPar = (isDecided(position) || showsPar(game)) && factOf(knowledge, start).par === undefined;
  return needsPar ? { position: start, mode: 'short' } : undefined;
}
