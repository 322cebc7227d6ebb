import { lessonAt } from '../club/guide';
import { factOf, forget } from '../coach/knowledge';
import type { Move } from '../engine/move';
import { isWon } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { type Outcome, outcome, positionOf, type State } from './state';

export function askForHint(state: State): Outcome {
  const position = positionOf(state);
  if (isWon(position)) return outcome(state);
  if (state.game.isGuided && lessonAt(position)?.move) return outcome(state, { type: 'hinted' });
  // A dead worker also answers "unknown", and its successor deserves the question.
  const isUnsure = factOf(state.knowledge, position)?.verdict.kind === 'unknown';
  const knowledge = isUnsure ? forget(state.knowledge, position) : state.knowledge;
  return outcome({ ...state, knowledge, wantsHint: true, held: null }, { type: 'hinted' });
}

/** The answer to Hint, once it has come. */
export function hintVerdict(state: State): Verdict | undefined {
  const fact = state.wantsHint ? factOf(state.knowledge, positionOf(state)) : undefined;
  return fact?.isFinal ? fact.verdict : undefined;
}

/** The move that the thread shows, which a tap on its card plays. */
export function hintedMove(state: State): Move | undefined {
  if (state.game.isGuided && !state.wantsHint) return lessonAt(positionOf(state))?.move;
  const verdict = hintVerdict(state);
  return verdict?.kind === 'winnable'
    ? verdict.line[0]
    : verdict?.kind === 'unknown'
      ? verdict.promising
      : undefined;
}
