import { EMPTY_BOOK } from '../club/book';
import { type Game, isOpen } from '../club/game';
import type { Order } from '../club/order';
import type { Moment } from './command';
import type { GameEvent } from './event';
import { closed } from './results';
import { initialState, type Outcome, outcome, type State } from './state';

/** A link costs no game, and the evening table is a game of its own beside the others. */
const putsAside = ({ game }: State, order: Order | null): boolean =>
  !!order?.byLink || order?.kind === 'evening' || game.table.kind === 'evening';

/** Asks the dealer for a table, and asks the player first where a game would be given up. */
export function placeOrder(state: State, order: Order, confirmed = false): Outcome {
  const mustAsk = isOpen(state.game) && !putsAside(state, order) && !confirmed;
  return outcome({
    ...state,
    held: null,
    ...(mustAsk
      ? { sheet: { name: 'leave', order } }
      : { order, sheet: state.sheet?.name === 'leave' ? null : state.sheet }),
  });
}

function sitDown(state: State, game: Game, keepsCurrent: boolean, event: GameEvent, moment: Moment): Outcome {
  const isKept = state.game.id === game.id || (keepsCurrent && isOpen(state.game));
  const aside = [...(isKept ? [state.game] : []), ...state.aside].filter(({ id }) => id !== game.id);
  const left = isKept ? state.left : closed(state.game, moment);
  const cleared = {
    held: null,
    sheet: null,
    order: null,
    paused: false,
    wantsHint: false,
    isRewinding: false,
    isWatching: false,
    review: null,
    isFirstVisit: state.isFirstVisit && state.game.startedAt === null && !game.isGuided,
    knowledge: new Map(),
  };
  return outcome({ ...state, ...cleared, game, aside, left }, event);
}

export const seat = (state: State, game: Game, moment: Moment): Outcome =>
  sitDown(state, game, putsAside(state, state.order), { type: 'dealt' }, moment);

/** Takes up a game where it stopped. The table's own copy of an open one is the latest. */
export function resume(state: State, game: Game, moment: Moment): Outcome {
  const own = [state.game, ...state.aside].find(({ id }) => id === game.id);
  // One attempt has one result, so a game that has had it goes on as practice.
  const afresh = {
    ...game,
    id: `${game.id}-${moment.date}`,
    isPractice: true,
    result: null,
    startedAt: null,
  };
  return sitDown(state, game.result ? afresh : (own ?? game), true, { type: 'resumed' }, moment);
}

export function giveUp(state: State, id: string, moment: Moment): Outcome {
  const game = state.aside.find((each) => each.id === id);
  if (!game) return outcome(state);
  return outcome({
    ...state,
    aside: state.aside.filter((each) => each !== game),
    left: closed(game, moment),
  });
}

/** Nothing of the old book may stay in the state, or it would be written again. */
export function erased({ settings, isPrivate, storage, hidden }: State, game: Game): Outcome {
  const blank = initialState(game, { ...settings, back: 'house' });
  return outcome(
    { ...blank, book: EMPTY_BOOK, isPrivate, storage, hidden },
    { type: 'dealt' },
    { type: 'reported', text: 'The club book is erased.' },
  );
}
