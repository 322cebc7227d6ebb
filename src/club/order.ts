import { deal, dealWith, LAST_DEAL } from '../engine/deal';
import { type History, historyOf } from '../engine/history';
import type { Position } from '../engine/position';
import { replay } from '../formats/notation';
import { dayNumber, eveningDeal } from './evening';
import { type Draw, drawDeal, isEasy, isKnownLost } from './known-deals';
import { cellsFor, type Kind, type Table } from './table';

/** A request for a table. What it leaves open is drawn by lot. */
export interface Order {
  readonly kind?: Kind;
  readonly deal?: number;
  readonly date?: string;
  /** With the kind `shuffle`, this is a shuffled deck to be played again. */
  readonly board?: Position;
  /** In notation, to be played at once. */
  readonly moves?: readonly string[];
  /** A link puts the game in progress aside, where New game would give it up. */
  readonly byLink?: boolean;
  readonly isPractice?: boolean;
  /** Leaves the moves to be redone, from the deal. */
  readonly startsAtDeal?: boolean;
  readonly isGuided?: boolean;
  /** Opens the moves in a review, and leaves the game on the table as it is. */
  readonly isReplay?: boolean;
}

export interface Filled {
  readonly table: Table;
  readonly history: History;
  readonly isPractice: boolean;
  /** Set when the moves stop short at an illegal one. */
  readonly fault?: string;
}

export function fill(order: Order, draw: Draw, today: string): Filled {
  const table = tableFor(order, draw, today);
  const start = order.board ?? ('deal' in table ? deal(table.deal, cellsFor(table.kind)) : dealWith(draw));
  const { turns, fault } = replay(start, order.moves ?? []);
  const history = { ...historyOf(start, turns), ...(order.startsAtDeal && { cursor: 0 }) };
  // Tomorrow has already come somewhere, but no later evening has.
  const isEarly = 'date' in table && dayNumber(table.date) > dayNumber(today) + 1;
  return { table, history, isPractice: isEarly || !!order.isPractice, fault: fault?.message };
}

function tableFor({ kind = 'classic', deal: number, date, board }: Order, draw: Draw, today: string): Table {
  if (board) return { kind: kind === 'shuffle' ? kind : 'board' };
  if (number)
    return { kind: kind === 'hard' || (kind === 'easy' && isEasy(number)) ? kind : 'classic', deal: number };
  if (kind === 'evening') return { kind, date: date ?? today, deal: eveningDeal(date ?? today) };
  return kind === 'shuffle' ? { kind } : { kind, deal: drawDeal(kind, draw) };
}

/** New game keeps the kind of table, where that kind has another to give. */
export const orderAfter = ({ kind }: Table): Order => ({
  kind: kind === 'board' || kind === 'evening' ? 'classic' : kind,
});

/** The same cards, as a fresh attempt. */
export function orderAgain(table: Table, start: Position): Order {
  if (table.kind === 'evening') return { kind: table.kind, date: table.date };
  if ('deal' in table) return { kind: table.kind, deal: table.deal };
  return { kind: table.kind === 'shuffle' ? table.kind : undefined, board: start };
}

/** Why a lost deal is not dealt, and the next one to offer in its place. */
export function refuseLost(number: number, kind?: Table['kind']): { text: string; instead: Order } {
  const cells = cellsFor(kind);
  let next = number;
  do next = (next % LAST_DEAL) + 1;
  while (isKnownLost(next, cells));
  return {
    text: `Table ${number} cannot be won${cells === 3 ? ' with three cells' : ''}: it is proved lost, so it is never dealt. The next is ${next}.`,
    instead: { kind: cells === 3 ? 'hard' : 'classic', deal: next },
  };
}
