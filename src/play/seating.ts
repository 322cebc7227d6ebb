import { type Game, isInProgress } from '../club/game';
import type { Order } from '../club/order';
import type { GameEvent } from './event';
import { type Outcome, outcome, type State } from './state';

/** Asks the dealer for a table, and asks the player first where a game would be given up. */
export function placeOrder(state: State, order: Order, confirmed = false): Outcome {
  const mustAsk = isInProgress(state.game) && !order.byLink && !confirmed;
  return outcome({ ...state, held: null, ...(mustAsk ? { sheet: { name: 'leave', order } } : { order }) });
}

function sitDown(state: State, game: Game, keepsCurrent: boolean, event: GameEvent): Outcome {
  const kept = keepsCurrent && isInProgress(state.game) ? [state.game] : [];
  const aside = [...kept, ...state.aside.filter(({ id }) => id !== game.id)];
  const cleared = {
    held: null,
    sheet: null,
    order: null,
    paused: false,
    wantsHint: false,
    knowledge: new Map(),
  };
  return outcome({ ...state, ...cleared, game, aside }, event);
}

export const seat = (state: State, game: Game): Outcome =>
  sitDown(state, game, state.order?.byLink ?? false, { type: 'dealt' });

export function resume(state: State, id: string): Outcome {
  const game = state.aside.find((other) => other.id === id);
  return game ? sitDown(state, game, true, { type: 'resumed' }) : outcome(state);
}
