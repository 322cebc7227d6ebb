import { withDetour } from '../../coach/hints';
import { isSameChoice } from '../../engine/choices';
import { atCursor } from '../../record/game';
import { pause } from '../clock';
import type { ModeCommand } from '../command';
import { isHandCommand } from '../command';
import { find } from '../finding';
import { askForHint, shownPlan, startWatching } from '../hint';
import { type HandMove, handle } from '../holding';
import { PLAYING } from '../mode';
import { askToRewind } from '../rewind';
import { type Outcome, outcome, positionOf, type State } from '../state';
import { finish, redo, restart, sendSafeHome, takeTurn, undo } from '../turns';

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
    case 'send-safe':
      return sendSafeHome(state, date);
    case 'find':
      return find(state, command.search);
    default: {
      const handled = isHandCommand(command) ? handle(state, command) : outcome(state);
      return 'state' in handled ? handled : makeByHand(state, handled, date);
    }
  }
}

/** A turn that is replaced stays in the tree as a branch, and costs neither a move nor an Undo. */
function makeByHand(state: State, { move, by = null, replaces }: HandMove, date: number): Outcome {
  const before = replaces ? { ...state, game: atCursor(state.game, state.game.history.cursor - 1) } : state;
  const plan = shownPlan(state);
  const made = takeTurn(before, move, date);
  const { history } = made.state.game;
  const isFollowed =
    plan &&
    isSameChoice(positionOf(state), plan.moves[0], move) &&
    history.turns[history.cursor - 1].moves.length < plan.moves.length;
  const knowledge = withDetour(state.knowledge, positionOf(before), move);
  return {
    ...made,
    state: {
      ...made.state,
      knowledge,
      mode: { ...PLAYING, justMade: by, asked: isFollowed ? 'plan' : null },
    },
  };
}
