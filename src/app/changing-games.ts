// How one game leaves the table and another comes.

import { withHintUpToDate } from '../activities/game/hint';
import type { Play } from '../activities/game/play';
import { playOf } from '../activities/game/play';
import { EMPTY_BOOK } from '../book/book';
import { FREE_ROOMS } from '../contract/looks';
import type { Settings } from '../contract/settings';
import { isOnLadder, isOpen } from '../record/attempt';
import type { Game } from '../record/game';
import { idAfter } from '../record/game';
import { abandoned } from '../record/result';
import type { AnyRequest } from '../tables/request';
import { isHandedOver, withTakenBack } from './handing-over';
import { NO_STACK, overlayOf, withoutScreensNamed, withScreen } from './stack';
import type { Change, State } from './state';
import { change, gamesInHand, initialState } from './state';

/** Only New game costs the game in progress, and the evening table is a game of its own beside the others. */
export function fateOfLastGame(state: State, request: AnyRequest): 'put-aside' | 'give-up' {
  const isReplaced = request.use === 'new' && request.table.by !== 'evening';
  const isSpared = state.play.game.table.kind === 'evening' || isHandedOver(state);
  return isReplaced && !isSpared ? 'give-up' : 'put-aside';
}

/** Asks the dealer for a table, and asks the player first where a game would be given up. */
export function withRequest(state: State, request: AnyRequest, isConfirmed = false): State {
  const costsGame = isOpen(state.play.game) && fateOfLastGame(state, request) === 'give-up';
  if (request.use !== 'new' || !costsGame || isConfirmed)
    return { ...state, ...withoutScreensNamed(state, ['leave']), request, report: null };
  // The question is about the player's own game, so that is the one to be seen.
  const beneath = overlayOf(state) ? NO_STACK : state;
  return { ...state, ...withScreen(beneath, { name: 'leave', request }), request: null, report: null };
}

/** The game activity's new state. An act calls off a table not yet dealt, and makes this the tab that plays. */
export function withPlay(state: State, play: Play, date: number): State {
  const last = state.play.game;
  if (play.game.place === last.place) return { ...state, play };
  return {
    ...withTakenBack(state, play.game.id),
    play,
    justEnded: play.game.id === last.id ? state.justEnded : [last],
    request: null,
    isFollowing: false,
    playedAt: date,
    storage: state.storage === 'failed' ? 'told' : state.storage,
  };
}

function withGameOnTable(state: State, game: Game, keepsLast: boolean, date: number): State {
  const last = state.play.game;
  const isKept = last.id === game.id || (keepsLast && isOpen(last));
  return {
    ...state,
    ...NO_STACK,
    play: withHintUpToDate(playOf(game)),
    aside: (isKept ? gamesInHand(state) : state.aside).filter(({ id }) => id !== game.id),
    justEnded: isKept ? state.justEnded : [abandoned(last, date)],
    request: null,
    isFirstVisit: state.isFirstVisit && last.startedAt === null && !game.isGuided,
    isFollowing: false,
    playedAt: date,
  };
}

export function dealt(state: State, game: Game, fate: 'put-aside' | 'give-up', date: number): Change {
  const last = state.play.game;
  const next = withGameOnTable(state, game, fate === 'put-aside', date);
  const isUnasked = last.table.kind === 'evening' || isHandedOver(state);
  const rung = isOnLadder(last) ? last.rung?.number : undefined;
  const putAside = next.aside.includes(last) ? { table: last.table, rung, isUnasked } : undefined;
  return change(next, { type: 'dealt', putAside });
}

/** Takes up a game where it stopped. One attempt has one result, so a game that has had it goes on as new practice. */
export function resumed(state: State, game: Game, date: number): Change {
  const inHand = gamesInHand(state).find(({ id }) => id === game.id);
  const asPractice = {
    ...game,
    id: idAfter(game.id, date),
    isPractice: true,
    result: null,
    startedAt: null,
    savedAt: date,
  };
  return change(withGameOnTable(state, game.result ? asPractice : (inHand ?? game), true, date), {
    type: 'resumed',
  });
}

export function withGameGivenUp(state: State, id: string, date: number): State {
  const answered = { ...state, ...withoutScreensNamed(state, ['give-up']) };
  const game = state.aside.find((each) => each.id === id);
  if (!game) return answered;
  return {
    ...answered,
    aside: state.aside.filter((each) => each !== game),
    justEnded: [abandoned(game, date)],
  };
}

/** Nothing of the old book may stay in the state, or it would be written again. */
export function erased(state: State, game: Game): Change {
  const { settings, isPrivate, storage, release, isHidden, language, linkLanguage, backupDates } = state;
  // The earned looks go with the games that earned them.
  const unearned: Settings = {
    ...settings,
    back: 'house',
    room: FREE_ROOMS.includes(settings.room) ? settings.room : 'green',
  };
  return change(
    {
      ...initialState(game, isPrivate ? settings : unearned),
      report: { kind: 'erased', isPrivate },
      book: EMPTY_BOOK,
      hasReadOtherItems: true,
      language,
      linkLanguage,
      backupDates,
      sync: state.sync,
      shownAt: state.shownAt,
      isPrivate,
      storage,
      release,
      isHidden,
    },
    { type: 'erased' },
  );
}
