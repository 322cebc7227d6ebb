import { LAST_DEAL } from '../engine/deal';
import type { CellCount, Position } from '../engine/position';
import type { Game } from './game';
import { isKnownLost } from './known-deals';
import type { NumberedKind, Table } from './table';

/** Which cards are wanted. */
export type TableChoice =
  | { readonly by: 'lot'; readonly kind: NumberedKind | 'shuffle' }
  | { readonly by: 'number'; readonly kind: NumberedKind; readonly deal: number }
  /** Without a date, tonight's. */
  | { readonly by: 'evening'; readonly date?: string }
  /** With the kind `shuffle`, a shuffled deck to be played again. */
  | { readonly by: 'board'; readonly kind: 'shuffle' | 'board'; readonly start: Position };

/** A request for a table. Only `new` gives up the game in progress. Moves are in notation. */
export type TableRequest =
  | { readonly use: 'new' | 'guide'; readonly table: TableChoice }
  | {
      /**
       * `link` plays the moves at once, and `practice` does too but never counts. `study` is `link`, but a
       * whole win would leave nothing to play, so it waits as Redo. `replay` shows them in a review, over the game on the table.
       */
      readonly use: 'link' | 'practice' | 'study' | 'replay';
      readonly table: TableChoice;
      readonly moves: readonly string[];
    };

export const newTable = (table: TableChoice): TableRequest => ({ use: 'new', table });

/** New game keeps the kind of table, where that kind has another to give. */
export const tableAfter = ({ kind }: Table): TableChoice => ({
  by: 'lot',
  kind: kind === 'board' || kind === 'evening' ? 'classic' : kind,
});

export function sameTable({ table, history }: Game): TableChoice {
  if (table.kind === 'evening') return { by: 'evening', date: table.date };
  return 'deal' in table
    ? { by: 'number', ...table }
    : { by: 'board', kind: table.kind, start: history.start };
}

/** A deal that is proved lost, and the next one to offer in its place. */
export interface LostDeal {
  readonly deal: number;
  readonly cells: CellCount;
  readonly next: number;
  readonly instead: TableRequest;
}

export function lostDeal(deal: number, cells: CellCount, use: TableRequest['use']): LostDeal {
  let next = deal;
  do next = (next % LAST_DEAL) + 1;
  while (isKnownLost(next, cells));
  const table = { by: 'number', kind: cells === 3 ? 'hard' : 'classic', deal: next } as const;
  return { deal, cells, next, instead: use === 'new' ? { use, table } : { use: 'link', table, moves: [] } };
}
