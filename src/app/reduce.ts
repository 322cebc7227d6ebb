import { openScreen } from '../activities/activity';
import type { ActivityCommand } from '../activities/all';
import { activityOf } from '../activities/all';
import { seesOutlook } from '../activities/game/ladder';
import { withHelp } from '../record/attempt';
import { judged } from '../record/result';
import type { AnyRequest } from '../tables/request';
import { actionNamed } from './actions';
import { dealt, erased, resumed, withGameGivenUp, withPlay, withRequest } from './changing-games';
import { countTime, setClock } from './clock';
import { withEarlierHelp, withHelpOnCards, withHelpPassedOn, withHelpToCome } from './coach-help';
import type { Command, Moment } from './command';
import { mergeCopies } from './copies';
import { withGhosts } from './evening-race';
import { withoutSupersededEvenings } from './evening-twins';
import { isHandedOver, withHandedOver, withTakenBack } from './handing-over';
import { hear, isNews } from './news';
import { contextOf, ownStateOf } from './on-table';
import { reviewFor, withBookmarksKept } from './reviewed-games';
import { withMergedItems, withSettings } from './setting-items';
import {
  back,
  backTo,
  forward,
  NO_STACK,
  overlayOf,
  withMemory,
  withOverlay,
  withOverlayState,
  withoutOverlay,
  withoutScreens,
  withScreen,
} from './stack';
import type { Change, State } from './state';
import { change, withGame } from './state';

/** Changes the state completely and at once. */
export function reduce(before: State, command: Command, moment: Moment): Change {
  const { state, events } = carryOut(countTime(before, moment), command, moment.date);
  const judged = withResult(withGhosts(state), moment.date);
  const withOtherGames = withoutSupersededEvenings(before, withHelpPassedOn(before, judged));
  const current = events.length > 0 ? withoutOldNews(before, withOtherGames) : withOtherGames;
  return { state: setClock(current, moment), events };
}

/** Gives the game the help and the result that follow from how it now stands, whatever led there. */
function withResult(state: State, date: number): State {
  const { game } = state.play;
  // A table that only follows another device may stand in an empty room, and must not cost that game a clean win.
  const isLampSeen =
    seesOutlook(game, state.settings) && !state.isHidden && !overlayOf(state) && !isHandedOver(state);
  return withGame(
    state,
    judged(isLampSeen && game.startedAt !== null ? withHelp(game, 'outlook') : game, date),
  );
}

const withoutOldNews = (before: State, state: State): State => ({
  ...state,
  report: state.report === before.report ? null : state.report,
  hasJustArrived: false,
});

function carryOut(state: State, command: Command, date: number): Change {
  switch (command.type) {
    case 'action': {
      const action = actionNamed(state, command.id);
      return action ? carryOut(state, action.command, date) : change(state);
    }

    case 'open':
      return interrupting(state, date, (idle) => ({
        ...idle,
        ...withScreen(idle, command.screen),
        report: null,
      }));
    case 'show-instead':
      return carryOut({ ...state, request: null }, openScreen(command.screen), date);
    case 'open-activity':
      return interrupting(state, date, (idle) => ({
        ...idle,
        ...withOverlay(idle, command.overlay),
        request: null,
      }));
    case 'review': {
      const { state: told, review } = reviewFor(state, command.game, command, date);
      return carryOut(told, { type: 'open-activity', overlay: review }, date);
    }
    case 'forward':
      return interrupting(state, date, (idle) => ({ ...idle, ...forward(idle) }));
    case 'reopen':
      return interrupting(state, date, (idle) => ({
        ...idle,
        ...NO_STACK,
        stack: command.stack,
        report: null,
      }));
    case 'back':
      // What a screen or a puzzle has asked for is no longer wanted.
      return showing(state, { ...state, ...back(state), request: null }, date);
    case 'close-activity':
      return showing(state, { ...state, ...withoutOverlay(state), request: null }, date);
    case 'close-screens':
      return change({ ...state, ...withoutScreens(state) });
    case 'close-all':
      return showing(state, { ...state, ...backTo(state, 0) }, date);
    case 'screens-failed': {
      const report = { kind: 'screens-failed', stack: state.stack } as const;
      return showing(state, { ...state, ...NO_STACK, report }, date);
    }
    case 'remember':
      return change({ ...state, ...withMemory(state, command.values) });

    case 'request': {
      const { request, confirmed } = command;
      return interrupting(state, date, (idle) => withRequest(idle, request, confirmed), request);
    }
    case 'deal':
      return dealt(state, withEarlierHelp(state, command.game), command.last, date);
    case 'resume':
      return resumed(state, command.game, date);
    case 'give-up':
      return change(withGameGivenUp(state, command.id, date));
    case 'erased':
      return erased(state, command.game);
    case 'merge':
      return mergeCopies(state, command.games, date);
    case 'keep-bookmarks':
      return change(withBookmarksKept(state, command.game));
    case 'helped': {
      const { position, help } = command;
      return change(withHelpToCome(withHelpOnCards(state, position, help), position, help));
    }
    case 'hinted-elsewhere':
      return change({ ...state, hintedPositions: [...state.hintedPositions, ...command.keys] });
    case 'handed-over':
      return change(withHandedOver(state, command.id));
    case 'taken-back':
      return change(withTakenBack(state, command.id));

    case 'other-items': {
      const hasReadOtherItems = state.hasReadOtherItems || !!command.isAll;
      return change({ ...withMergedItems(state, command.otherItems), hasReadOtherItems });
    }
    case 'set':
      return change(withSettings(state, command.settings, date));
    case 'pan':
      return change({ ...state, pan: command.to });
    case 'at-keys':
      return change({ ...state, isAtKeys: true });

    default:
      return isNews(command) ? hear(state, command, date) : tellActivity(state, command, date);
  }
}

/** Gives a command to the activity on the table, and does what that asks for. */
function tellActivity(state: State, command: ActivityCommand, date: number): Change {
  const before = ownStateOf(state);
  const {
    own,
    events,
    effects = [],
  } = activityOf(before.kind).reduce(before, command, contextOf(state), date);
  const told =
    own.kind === 'game' ? withPlay(state, own, date) : { ...state, ...withOverlayState(state, own) };
  return effects.reduce<Change>((sofar, effect) => then(sofar, (next) => carryOut(next, effect, date)), {
    state: own === before ? state : told,
    events,
  });
}

/** The player turns away from the table, so its activity lets go of what it was doing before the `step`. */
function interrupting(
  state: State,
  date: number,
  step: (idle: State) => State,
  request?: AnyRequest,
): Change {
  return then(tellActivity(state, { type: 'interrupt', request }, date), (idle) =>
    showing(idle, step(idle), date),
  );
}

/** Tells an activity that the step from `before` has brought it onto the table. */
const showing = (before: State, state: State, date: number): Change =>
  overlayOf(state) === overlayOf(before) ? change(state) : tellActivity(state, { type: 'show' }, date);

function then(first: Change, step: (state: State) => Change): Change {
  const second = step(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}
