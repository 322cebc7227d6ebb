import type { CellCount } from '../engine/position';
import { shortDate } from './evening';

/** The kinds of table that the book keeps a record of. */
export const KINDS = ['classic', 'easy', 'hard', 'evening', 'shuffle'] as const;
export type Kind = (typeof KINDS)[number];
export type NumberedKind = 'classic' | 'easy' | 'hard';

/** Where a game's cards came from. */
export type Table =
  | { readonly kind: NumberedKind; readonly deal: number }
  | { readonly kind: 'evening'; readonly deal: number; readonly date: string }
  | { readonly kind: 'shuffle' | 'board' };

export const cellsFor = (kind?: Table['kind']): CellCount => (kind === 'hard' ? 3 : 4);

const TITLES = { classic: 'Table', easy: 'Easy', hard: 'Hard', shuffle: 'Shuffle', board: 'Own board' };

export function tableName(table: Table): string {
  if (table.kind === 'evening') return `Evening ${shortDate(table.date)}`;
  return 'deal' in table ? `${TITLES[table.kind]} ${table.deal}` : TITLES[table.kind];
}
