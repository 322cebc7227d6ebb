import { isAtStake, withHelp } from '../club/attempt';
import { lessonAt } from '../club/guide';
import { factOf } from '../coach/knowledge';
import type { Move } from '../engine/move';
import { isWon } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { askedOf, interrupted, type Mode, PLAYING, wantsHint } from './mode';
import { betterMove } from './review';
import { type Outcome, outcome, positionOf, type SolverFailure, type State, withGame } from './state';

const withHint = (state: State, mode: Mode): Outcome =>
  outcome({ ...state, mode, game: withHelp(state.game, 'hint'), solverFailure: null }, { type: 'hinted' });

export function askForHint(state: State): Outcome {
  const position = positionOf(state);
  if (isWon(position)) return outcome(state);
  const isInLesson = state.game.isGuided && lessonAt(position)?.move;
  return withHint(state, isInLesson ? state.mode : { ...PLAYING, asked: 'hint' });
}

/** Where the solver could turn a counted game into a loss, the player is asked first. */
export function startWatching(state: State, confirmed = false): Outcome {
  if (isWon(positionOf(state))) return outcome(state);
  if (isAtStake(state.game) && !confirmed)
    return outcome({ ...state, mode: interrupted(state.mode), sheet: { name: 'show-me' } });
  return withHint({ ...withGame(state, { isGuided: false }), sheet: null }, { kind: 'watching' });
}

/** Whatever was waiting for the solver stops waiting. A player who asked is still owed an answer. */
export function solverFailed(state: State, solverFailure: SolverFailure): Outcome {
  const wasWaiting = state.mode.kind === 'watching' || askedOf(state) === 'rewind';
  return outcome({ ...state, solverFailure, mode: wasWaiting ? { ...PLAYING, asked: 'hint' } : state.mode });
}

/** The answer to Hint, once it has come. */
export function hintVerdict(state: State): Verdict | undefined {
  const fact = wantsHint(state) ? factOf(state.knowledge, positionOf(state)) : undefined;
  return fact?.isFinal ? fact.verdict : undefined;
}

/** The move that the thread shows. In play, a tap on its card makes it. */
export function hintedMove(state: State): Move | undefined {
  const { mode, game, knowledge } = state;
  if (mode.kind === 'paused') return undefined;
  if (mode.kind === 'reviewing') return betterMove(knowledge, mode.review);
  if (game.isGuided && !wantsHint(state)) return lessonAt(positionOf(state))?.move;
  const verdict = hintVerdict(state);
  return verdict?.kind === 'winnable'
    ? verdict.line[0]
    : verdict?.kind === 'unknown'
      ? verdict.promising
      : undefined;
}
