import { countTime, setClock, togglePause } from './clock';
import type { Command, Moment, PlayCommand } from './command';
import { handle } from './hand';
import { askForHint, takeAnswer } from './hint';
import { keepScore } from './results';
import { erased, giveUp, placeOrder, resume, seat } from './seating';
import { type Outcome, outcome, type State } from './state';
import { finish, redo, restart, undo } from './turns';

export function reduce(before: State, command: Command, moment: Moment): Outcome {
  const { state, events } = route(countTime(before, moment), command, moment);
  const notice = events.at(-1);
  const scored = keepScore(notice ? { ...state, notice } : state, events, moment);
  return { state: setClock(scored, moment), events };
}

function route(state: State, command: Command, moment: Moment): Outcome {
  switch (command.type) {
    case 'order':
      return placeOrder(state, command.order, command.confirmed);
    case 'seat':
      return seat(state, command.game, moment);
    case 'answer':
      return takeAnswer(state, command.question, command.verdict);
    case 'resume':
      return resume(state, command.game, moment);
    case 'give-up':
      return giveUp(state, command.id, moment);
    case 'erased':
      return erased(state, command.game);
    case 'aside':
      return outcome({ ...state, aside: command.games });
    case 'book':
      return outcome({ ...state, book: command.book });
    case 'storage-failed':
      return outcome(state.storage === 'working' ? { ...state, storage: 'failed' } : state);
    case 'remark':
      return outcome({ ...state, sheet: state.sheet && { ...state.sheet, remark: command.text } });
    case 'report':
      return outcome(
        { ...state, order: null, sheet: null },
        { type: 'reported', text: command.text, instead: command.instead },
      );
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
