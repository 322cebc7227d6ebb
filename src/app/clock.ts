import { isOpen } from '../record/attempt';
import type { Moment } from './command';
import { isHandedOver } from './handing-over';
import type { State } from './state';
import { withGame } from './state';

/** A running clock ticks every second. A longer gap than this means that the computer slept, which uptime may count. */
const LONGEST_GAP_MS = 5000;

/** Adds the time since the last command to the game that was on the table for it. */
export function countTime(state: State, { uptime }: Moment): State {
  if (state.clockAt === null || uptime - state.clockAt > LONGEST_GAP_MS) return state;
  const { game } = state.play;
  return withGame(state, { ...game, elapsed: game.elapsed + uptime - state.clockAt });
}

export function setClock(state: State, { uptime }: Moment): State {
  const { game, mode } = state.play;
  const isSeen = state.stack.length === 0 && mode !== 'paused' && !state.isHidden;
  const isPlayedElsewhere = state.isFollowing || isHandedOver(state);
  const clockAt = isOpen(game) && isSeen && !isPlayedElsewhere ? uptime : null;
  return clockAt === state.clockAt ? state : { ...state, clockAt };
}
