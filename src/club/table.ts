import type { CellCount } from '../engine/position';

export const NUMBERED_KINDS = ['classic', 'easy', 'hard'] as const;
export type NumberedKind = (typeof NUMBERED_KINDS)[number];

/** Where a game's cards came from. */
export type Table = { readonly kind: NumberedKind; readonly deal: number } | { readonly kind: 'board' };

export const cellsFor = (kind?: Table['kind']): CellCount => (kind === 'hard' ? 3 : 4);

const TITLES = { classic: 'Table', easy: 'Easy', hard: 'Hard' };

export const tableName = (table: Table): string =>
  'deal' in table ? `${TITLES[table.kind]} ${table.deal}` : 'Own board';
