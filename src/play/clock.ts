import { isOpen } from '../club/attempt';
import { isWon } from '../engine/position';
import type { Moment } from './command';
import { type Outcome, outcome, positionOf, type State, withGame } from './state';

/** Adds the time since the last command to the game that was on the table for it. */
export function countTime(state: State, { uptime }: Moment): State {
  if (state.clockAt === null) return state;
  return withGame(state, { elapsed: state.game.elapsed + uptime - state.clockAt });
}

export function setClock(state: State, { uptime }: Moment): State {
  const isAtTable = state.mode.kind === 'playing' || state.mode.kind === 'watching';
  const runs = isOpen(state.game) && isAtTable && !state.isHidden && !state.sheet && !state.isFollowing;
  const clockAt = runs ? uptime : null;
  return clockAt === state.clockAt ? state : { ...state, clockAt };
}

export const pause = (state: State): Outcome =>
  isWon(positionOf(state))
    ? outcome(state)
    : outcome({ ...state, mode: { kind: 'paused' } }, { type: 'paused' });
