import { localDate } from '../club/evening';
import { type Game, isOpen, newGame } from '../club/game';
import { isCharted, isKnownLost } from '../club/known-deals';
import { type Filled, fill, type Order, refuseLost } from '../club/order';
import { cellsFor } from '../club/table';
import type { Verdict } from '../engine/verdict';
import type { Bus } from '../play/bus';
import { draw, freshId } from './random';
import { SolverClient } from './solver-client';

const SHUFFLES_TRIED = 3;

const lay = (order: Order): Filled => fill(order, draw, localDate(new Date()));

export function anyGame(): Game {
  const { table, history } = lay({});
  return newGame(freshId(), table, history);
}

/** Brings each table that is ordered, or says why it cannot. What no catalogue covers, the solver checks. */
export class Dealer {
  private order: Order | null = null;
  private onVerdict?: (kind: Verdict['kind']) => void;
  private readonly line = new SolverClient((_, { kind }) => this.onVerdict?.(kind));

  constructor(private readonly bus: Bus) {
    bus.subscribe(({ order }) => {
      if (order === this.order) return;
      this.order = order;
      this.line.ask(undefined);
      if (order) this.take(order, SHUFFLES_TRIED);
    });
  }

  private take(order: Order, triesLeft: number): void {
    const { game, aside, settings } = this.bus.state();
    const filled = lay(order);
    const { table, history } = filled;
    const isSameEvening = (other: Game) =>
      'date' in table && 'date' in other.table && other.table.date === table.date;
    const begun =
      order.moves || order.isPractice
        ? undefined
        : [game, ...aside].find((other) => isSameEvening(other) && isOpen(other) && !other.isPractice);
    const number = 'deal' in table ? table.deal : undefined;
    const isVouchedFor = number
      ? isCharted(number, cellsFor(table.kind))
      : order.board || settings.allowsUnchecked;
    const refuse = (lost: number) => {
      const { text, instead } = refuseLost(lost, table.kind);
      this.bus.dispatch({ type: 'report', text, instead: { ...instead, byLink: order.byLink } });
    };

    if (begun) this.bus.dispatch({ type: 'resume', game: begun });
    else if (number && isKnownLost(number, cellsFor(table.kind))) refuse(number);
    else if (isVouchedFor) this.seat(order, filled);
    else {
      this.onVerdict = (kind) => {
        if (kind === 'winnable') this.seat(order, filled);
        else if (number && kind === 'lost') refuse(number);
        else if (!number && (kind === 'lost' || triesLeft > 1)) this.take(order, triesLeft - 1);
        else
          this.seat(order, {
            ...filled,
            fault: filled.fault ?? 'The solver could not check that this table can be won.',
          });
      };
      this.line.ask({ position: history.start, mode: 'fast' });
    }
  }

  private seat({ isGuided, isReplay }: Order, { table, history, isPractice, fault }: Filled): void {
    const game = { ...newGame(freshId(), table, history, isPractice), ...(isGuided && { isGuided }) };
    this.bus.dispatch(isReplay ? { type: 'review', game, isPlaying: !fault } : { type: 'seat', game });
    if (fault) this.bus.dispatch({ type: 'report', text: fault });
  }
}
