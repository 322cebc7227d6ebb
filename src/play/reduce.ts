import { countTime, setClock, togglePause } from './clock';
import type { Command, Moment, PlayCommand } from './command';
import { handle } from './hand';
import { askForHint, takeAnswer } from './hint';
import { placeOrder, resume, seat } from './seating';
import { type Outcome, outcome, type State } from './state';
import { finish, redo, restart, undo } from './turns';

export function reduce(before: State, command: Command, moment: Moment): Outcome {
  const { state, events } = route(countTime(before, moment), command);
  const notice = events.at(-1);
  return { state: setClock(notice ? { ...state, notice } : state, moment), events };
}

function route(state: State, command: Command): Outcome {
  switch (command.type) {
    case 'order':
      return placeOrder(state, command.order, command.confirmed);
    case 'seat':
      return seat(state, command.game);
    case 'answer':
      return takeAnswer(state, command.question, command.verdict);
    case 'resume':
      return resume(state, command.id);
    case 'report':
      return outcome({ ...state, order: null, sheet: null }, { type: 'reported', text: command.text });
    case 'sheet':
      return outcome({ ...state, sheet: command.sheet, held: null });
    case 'set':
      return outcome({ ...state, settings: { ...state.settings, ...command.settings } });
    case 'visibility':
      return outcome({ ...state, hidden: command.hidden });
    case 'pan':
      return outcome({ ...state, pan: command.to });
    case 'pause':
      return togglePause(state);
    case 'tick':
      return outcome(state);
    default:
      return state.paused ? outcome(state) : routePlay(state, command);
  }
}

function routePlay(state: State, command: PlayCommand): Outcome {
  switch (command.type) {
    case 'undo':
      return undo(state);
    case 'redo':
      return redo(state);
    case 'restart':
      return restart(state);
    case 'hint':
      return askForHint(state);
    case 'finish':
      return finish(state);
    default:
      return handle(state, command);
  }
}
