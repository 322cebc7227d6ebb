import type { Question } from '../engine/verdict';
import { factOf } from './knowledge';
import { positionOf, type State } from './state';

/** What the solver should be working on now, if anything. */
export function questionOf(state: State): Question | undefined {
  const position = positionOf(state);
  const fact = factOf(state.knowledge, position);
  if (state.wantsHint && !fact?.isFinal) return { position, mode: 'short' };
  return fact ? undefined : { position, mode: 'fast' };
}
