import type { ModeCommand } from '../command';
import { startWatching } from '../hint';
import { PLAYING } from '../mode';
import { type Outcome, outcome, type State } from '../state';

export function whilePaused(state: State, command: ModeCommand): Outcome {
  if (command.type === 'show-me') return startWatching(state, command.confirmed);
  return command.type === 'pause'
    ? outcome({ ...state, mode: PLAYING }, { type: 'unpaused' })
    : outcome(state);
}
