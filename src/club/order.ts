import { BadInput } from '../engine/bad-input';
import { deal } from '../engine/deal';
import { type History, historyOf } from '../engine/history';
import { replay } from '../engine/notation';
import type { Position } from '../engine/position';
import { type Draw, drawDeal, isEasy, isKnownLost } from './catalogue';
import { cellsFor, type NumberedKind, type Table } from './table';

/** A request for a table. What it leaves open is drawn by lot. */
export interface Order {
  readonly kind?: NumberedKind;
  readonly deal?: number;
  readonly board?: Position;
  /** In notation, to be played at once. */
  readonly moves?: readonly string[];
  /** A link puts the game in progress aside, where New game would give it up. */
  readonly byLink?: boolean;
}

export interface Filled {
  readonly table: Table;
  readonly history: History;
  /** Set when the moves stop short at an illegal one. */
  readonly fault?: string;
}

export function fill(order: Order, draw: Draw): Filled {
  const { table, start } = layOut(order, draw);
  const { turns, fault } = replay(start, order.moves ?? []);
  return { table, history: historyOf(start, turns), fault: fault?.message };
}

function layOut(order: Order, draw: Draw): { table: Table; start: Position } {
  if (order.board) return { table: { kind: 'board' }, start: order.board };
  const { kind = 'classic' } = order;
  const [number, cells] = [order.deal ?? drawDeal(kind, draw), cellsFor(kind)];
  if (isKnownLost(number, cells)) {
    throw new BadInput(
      `Table ${number} cannot be won${cells === 3 ? ' with three cells' : ''}, so it is never dealt.`,
    );
  }
  return {
    table: { kind: kind === 'easy' && !isEasy(number) ? 'classic' : kind, deal: number },
    start: deal(number, cells),
  };
}

/** New game keeps the kind of table. */
export const orderAfter = (table: Table): Order => ({
  kind: table.kind === 'board' ? 'classic' : table.kind,
});
