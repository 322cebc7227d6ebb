import { isWon } from '../engine/position';
import { isOpen } from '../record/attempt';
import type { Moment } from './command';
import { isHandedOver } from './handing-over';
import { type Outcome, outcome, positionOf, type State, withGame } from './state';

/** A running clock ticks every second. A longer gap than this means that the computer slept, which uptime may count. */
const LONGEST_GAP_MS = 5000;

/** Adds the time since the last command to the game that was on the table for it. */
export function countTime(state: State, { uptime }: Moment): State {
  if (state.clockAt === null || uptime - state.clockAt > LONGEST_GAP_MS) return state;
  return withGame(state, { elapsed: state.game.elapsed + uptime - state.clockAt });
}

export function setClock(state: State, { uptime }: Moment): State {
  const isAtTable = state.mode.kind === 'playing' || state.mode.kind === 'watching';
  const isPlayedElsewhere = state.isFollowing || isHandedOver(state);
  const runs = isOpen(state.game) && isAtTable && !state.isHidden && !state.sheet && !isPlayedElsewhere;
  const clockAt = runs ? uptime : null;
  return clockAt === state.clockAt ? state : { ...state, clockAt };
}

export const pause = (state: State): Outcome =>
  isWon(positionOf(state))
    ? outcome(state)
    : outcome({ ...state, mode: { kind: 'paused' } }, { type: 'paused' });
