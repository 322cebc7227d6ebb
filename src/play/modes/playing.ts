import { pause } from '../clock';
import type { ModeCommand } from '../command';
import { askForHint, startWatching } from '../hint';
import { handle } from '../holding';
import { askToRewind } from '../rewind';
import { type Outcome, outcome, type State } from '../state';
import { finish, redo, restart, takeTurn, undo } from '../turns';

export function whilePlaying(state: State, command: ModeCommand, date: number): Outcome {
  switch (command.type) {
    case 'undo':
      return undo(state, date);
    case 'redo':
      return redo(state, date);
    case 'restart':
      return restart(state, date);
    case 'finish':
      return finish(state, date);
    case 'hint':
      return askForHint(state);
    case 'rewind':
      return askToRewind(state, date);
    case 'pause':
      return pause(state);
    case 'show-me':
      return startWatching(state, command.confirmed);
    case 'tap':
    case 'select':
    case 'lift':
    case 'drop':
    case 'release': {
      const handled = handle(state, command);
      return 'state' in handled ? handled : takeTurn(state, handled, date);
    }
    default:
      return outcome(state);
  }
}
