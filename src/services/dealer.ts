import { type Game, newGame } from '../club/game';
import { fill, type Order } from '../club/order';
import { attempt, BadInput } from '../engine/bad-input';
import type { Bus } from '../play/bus';
import { draw, freshId } from './chance';

export function anyGame(): Game {
  const { table, history } = fill({}, draw);
  return newGame(freshId(), table, history);
}

/** Brings each table that is ordered, or says why it cannot. */
export function runDealer(bus: Bus): void {
  let taken: Order | null = null;
  bus.subscribe(({ order }) => {
    if (order === taken) return;
    taken = order;
    if (!order) return;
    const filled = attempt(() => fill(order, draw));
    if (filled instanceof BadInput) return bus.dispatch({ type: 'report', text: filled.message });
    bus.dispatch({ type: 'seat', game: newGame(freshId(), filled.table, filled.history) });
    if (filled.fault) bus.dispatch({ type: 'report', text: filled.fault });
  });
}
