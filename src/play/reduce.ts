import { learn } from '../coach/knowledge';
import { countTime, setClock, togglePause } from './clock';
import type { Command, Moment, PlayCommand } from './command';
import { askForHint } from './hint';
import { handle } from './holding';
import { askToRewind, rewindIfReady } from './outlook';
import { keepScore } from './results';
import { closeReview, openReview, scrub, togglePlaying } from './review';
import { erased, giveUp, placeOrder, resume, seat } from './seating';
import { startWatching, stopWatching, watchOn } from './show-me';
import { type Outcome, outcome, type Review, type State, withGame } from './state';
import { finish, redo, restart, undo } from './turns';

export function reduce(before: State, command: Command, moment: Moment): Outcome {
  const { state, events } = route(countTime(before, moment), command, moment);
  const notice = events.at(-1);
  const scored = keepScore(notice ? { ...state, notice } : state, events, moment, command.type === 'beat');
  return { state: setClock(scored, moment), events };
}

function route(state: State, command: Command, moment: Moment): Outcome {
  const { review } = state;
  switch (command.type) {
    case 'order':
      return placeOrder(state, command.order, command.confirmed);
    case 'seat':
      return seat(state, command.game, moment);
    case 'resume':
      return resume(state, command.game, moment);
    case 'give-up':
      return giveUp(state, command.id, moment);
    case 'erased':
      return erased(state, command.game);
    case 'answer':
      return rewindIfReady({
        ...state,
        knowledge: learn(state.knowledge, command.question, command.verdict),
      });
    case 'review':
      return openReview(state, command.game, command.isPlaying);
    case 'scrub':
      return review ? scrub(state, review, command.to, command) : outcome(state);
    case 'close-review':
      return review ? closeReview(state) : outcome(state);
    case 'show-me':
      return review ? outcome(state) : startWatching(state);
    case 'beat':
      return review?.isPlaying
        ? scrub(state, review, review.game.history.cursor + 1, { isPlaying: true })
        : watchOn(state);
    case 'pause':
      return review ? togglePlaying(state, review) : togglePause(state);
    case 'leave-guide':
      return outcome(withGame(state, { isGuided: undefined }), { type: 'unpaused' });
    case 'aside':
      return outcome({ ...state, aside: command.games });
    case 'book':
      return outcome({ ...state, book: command.book });
    case 'storage-failed':
      return outcome(state.storage === 'working' ? { ...state, storage: 'failed' } : state);
    case 'remark':
      return outcome({ ...state, sheet: state.sheet && { ...state.sheet, remark: command.text } });
    case 'report':
      return outcome({ ...state, order: null, sheet: null }, { ...command, type: 'reported' });
    case 'sheet':
      return outcome({ ...state, sheet: command.sheet, held: null, isRewinding: false });
    case 'set':
      return outcome({ ...state, settings: { ...state.settings, ...command.settings } });
    case 'visibility':
      return outcome({ ...state, hidden: command.hidden });
    case 'pan':
      return outcome({ ...state, pan: command.to });
    case 'tick':
      return outcome(state);
    default:
      if (review) return routeInReview(state, review, command);
      if (state.paused) return outcome(state);
      return state.isWatching ? stopWatching(state) : routePlay(state, command);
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
    case 'finish':
      return finish(state);
    case 'hint':
      return askForHint(state);
    case 'rewind':
      return askToRewind(state);
    default:
      return handle(state, command);
  }
}

/** In a review the keys of play step through it, and a touch on the cards only stops it. */
function routeInReview(state: State, review: Review, { type }: PlayCommand): Outcome {
  const { cursor } = review.game.history;
  const to = type === 'undo' ? cursor - 1 : type === 'redo' ? cursor + 1 : type === 'restart' ? 0 : cursor;
  return scrub(state, review, to, { showsBetter: type === 'hint' });
}
