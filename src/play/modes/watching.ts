import { isFinishable, isWon } from '../../engine/position';
import { pause } from '../clock';
import type { ModeCommand } from '../command';
import { hintVerdict } from '../hint';
import { PLAYING } from '../mode';
import { type Outcome, outcome, positionOf, type State } from '../state';
import { finish, takeTurn } from '../turns';

/** Whatever the player does on the table only stops the solver. */
export function whileWatching(state: State, command: ModeCommand, date: number): Outcome {
  switch (command.type) {
    case 'beat':
      return playNext(state, date);
    case 'find':
      return outcome(state);
    case 'pause':
      return pause(state);
    case 'show-me':
      return outcome({ ...state, sheet: null });
    default:
      return outcome({ ...state, mode: PLAYING }, { type: 'stopped-watching' });
  }
}

/** Plays the move that the thread shows, and shows the next. Only a proved line is played. */
function playNext(state: State, date: number): Outcome {
  const verdict = hintVerdict(state);
  if (!verdict) return outcome(state);
  if (verdict.kind !== 'winnable') return outcome({ ...state, mode: { ...PLAYING, asked: 'hint' } });
  const played = isFinishable(positionOf(state))
    ? finish(state, date)
    : takeTurn(state, verdict.line[0], date);
  return isWon(positionOf(played.state))
    ? played
    : { ...played, state: { ...played.state, mode: state.mode } };
}
