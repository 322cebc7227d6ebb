import type { LogOrder } from '../club/log';
import type { Order } from '../club/order';
import type { Kind } from '../club/table';

export interface BookSheet {
  readonly name: 'book';
  readonly part: 'record' | 'log' | 'keep';
  readonly kind: Kind;
  /** Months before this one. */
  readonly monthsBack: number;
  readonly order: LogOrder;
  readonly isDescending: boolean;
  readonly page: number;
  /** The id of the game whose moves are shown. */
  readonly opened?: string;
}

/** The dialog that is open. `remark` answers something that was done in it. */
export type Sheet = (
  | { readonly name: 'menu' | 'keys' | 'win' | 'number' | 'erase' | 'share' | 'paste' | 'rules' }
  | { readonly name: 'leave'; readonly order: Order }
  | BookSheet
) & { readonly remark?: string };

export const bookSheet = (kind: Kind, part: BookSheet['part'] = 'record'): BookSheet => ({
  name: 'book',
  part,
  kind,
  monthsBack: 0,
  order: 'date',
  isDescending: true,
  page: 0,
});
