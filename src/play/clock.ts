import { isOpen } from '../club/game';
import { isWon } from '../engine/position';
import type { Moment } from './command';
import { type Outcome, outcome, positionOf, type State, withGame } from './state';

/** Adds the time since the last command to the game that was on the table for it. */
export function countTime(state: State, { uptime }: Moment): State {
  if (state.clockAt === null) return state;
  return withGame(state, { elapsed: state.game.elapsed + uptime - state.clockAt });
}

export function setClock(state: State, { uptime }: Moment): State {
  const runs = isOpen(state.game) && !state.paused && !state.hidden && !state.sheet && !state.review;
  const clockAt = runs ? uptime : null;
  return clockAt === state.clockAt ? state : { ...state, clockAt };
}

export function togglePause(state: State): Outcome {
  if (isWon(positionOf(state))) return outcome(state);
  const paused = !state.paused;
  return outcome(
    { ...state, paused, held: null, isWatching: false, isRewinding: false },
    { type: paused ? 'paused' : 'unpaused' },
  );
}
