import { analysisQuestion } from '../coach/analysis';
import { factOf } from '../coach/knowledge';
import { rewindStep } from '../coach/outlook';
import { isDecided } from '../engine/position';
import type { Question } from '../engine/verdict';
import { askedOf, wantsHint } from './mode';
import { positionOf, type State } from './state';

/** What the solver should be working on now, if anything. */
export function questionOf(state: State): Question | undefined {
  const { knowledge, mode, game } = state;
  if (state.solverFailure) return undefined;
  if (mode.kind === 'reviewing') return analysisQuestion(knowledge, mode.review.steps);
  const position = positionOf(state);
  const fact = factOf(knowledge, position);
  if (wantsHint(state) && !fact?.isFinal) return { position, mode: 'short' };
  if (!fact) return { position, mode: 'fast' };
  const step = askedOf(state) === 'rewind' && rewindStep(knowledge, game.history);
  if (step && 'position' in step) return step;
  const needsPar = isDecided(position) && factOf(knowledge, game.history.start)?.par === undefined;
  return needsPar ? { position: game.history.start, mode: 'short' } : undefined;
}
