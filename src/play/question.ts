import { factOf } from '../coach/knowledge';
import { isDecided } from '../engine/position';
import type { Question } from '../engine/verdict';
import { rewindQuestion } from './outlook';
import { reviewQuestion } from './review';
import { positionOf, type State } from './state';

/** What the solver should be working on now, if anything. */
export function questionOf(state: State): Question | undefined {
  const { knowledge, review, game } = state;
  if (review) return reviewQuestion(knowledge, review);
  const position = positionOf(state);
  const fact = factOf(knowledge, position);
  if (state.wantsHint && !fact?.isFinal) return { position, mode: 'short' };
  if (!fact) return { position, mode: 'fast' };
  if (state.isRewinding) return rewindQuestion(state);
  const needsPar = isDecided(position) && factOf(knowledge, game.history.start)?.par === undefined;
  return needsPar ? { position: game.history.start, mode: 'short' } : undefined;
}
