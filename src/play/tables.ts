import { EMPTY_BOOK } from '../book/book';
import { isOpen } from '../record/attempt';
import { type Game, idAfter } from '../record/game';
import { abandoned } from '../record/result';
import type { AnyRequest } from '../tables/request';
import { isHandedOver } from './handing-over';
import { interrupted, isCovered, PLAYING, uncovered } from './mode';
import { initialState, type Outcome, outcome, type State } from './state';

/** Only New game costs the game in progress, and the evening table is a game of its own beside the others. */
const putsAside = (state: State, request: AnyRequest | null): boolean =>
  state.game.table.kind === 'evening' ||
  isHandedOver(state) ||
  (request !== null && (request.use !== 'new' || request.table.by === 'evening'));

/** Asks the dealer for a table, and asks the player first where a game would be given up. */
export function requestTable(state: State, request: AnyRequest, confirmed = false): Outcome {
  const mode = interrupted(state.mode);
  if (request.use !== 'new' || confirmed || !isOpen(state.game) || putsAside(state, request))
    return outcome({ ...state, mode, request, sheet: state.sheet?.name === 'leave' ? null : state.sheet });
  const asking: State = { ...state, mode, request: null, sheet: { name: 'leave', request } };
  // The question is about the player's own game, so that is the one to be seen.
  return isCovered(asking) ? outcome(uncovered(asking), { type: 'uncovered' }) : outcome(asking);
}

function sitDown(state: State, game: Game, keepsCurrent: boolean, date: number): State {
  const isKept = state.game.id === game.id || (keepsCurrent && isOpen(state.game));
  return {
    ...state,
    game,
    aside: [...(isKept ? [state.game] : []), ...state.aside].filter(({ id }) => id !== game.id),
    justEnded: isKept ? state.justEnded : [abandoned(state.game, date)],
    mode: PLAYING,
    sheet: null,
    request: null,
    isFirstVisit: state.isFirstVisit && state.game.startedAt === null && !game.isGuided,
    knowledge: new Map(),
    solverFailure: null,
    isFollowing: false,
  };
}

export function seat(state: State, game: Game, date: number): Outcome {
  const seated = sitDown(state, game, putsAside(state, state.request), date);
  return outcome(seated, {
    type: 'dealt',
    ...(seated.aside.includes(state.game) && { putAside: state.game.table }),
  });
}

/** Takes up a game where it stopped. One attempt has one result, so a game that has had it goes on as new practice. */
export function resume(state: State, game: Game, date: number): Outcome {
  const own = [state.game, ...state.aside].find(({ id }) => id === game.id);
  const afresh = {
    ...game,
    id: idAfter(game.id, date),
    isPractice: true,
    result: null,
    startedAt: null,
    savedAt: date,
  };
  return outcome(sitDown(state, game.result ? afresh : (own ?? game), true, date), { type: 'resumed' });
}

export function giveUp(state: State, id: string, date: number): Outcome {
  const game = state.aside.find((each) => each.id === id);
  if (!game) return outcome(state);
  return outcome({
    ...state,
    aside: state.aside.filter((each) => each !== game),
    sheet: state.sheet && { name: 'menu' },
    justEnded: [abandoned(game, date)],
  });
}

/** Nothing of the old book may stay in the state, or it would be written again. */
export function erased(
  { settings, isPrivate, storage, release, isHidden, language, linkLanguage }: State,
  game: Game,
): Outcome {
  const blank = initialState(
    game,
    isPrivate
      ? settings
      : { ...settings, back: 'house', room: settings.room === 'claret' ? 'green' : settings.room },
  );
  return outcome(
    {
      ...blank,
      book: EMPTY_BOOK,
      hasReadOtherItems: true,
      language,
      linkLanguage,
      isPrivate,
      storage,
      release,
      isHidden,
    },
    { type: 'erased' },
  );
}
