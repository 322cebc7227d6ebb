import type { CellCount } from '../engine/position';

/** The kinds of table that the book keeps a record of. */
export const KINDS = ['classic', 'easy', 'hard', 'evening', 'shuffle'] as const;
export type Kind = (typeof KINDS)[number];
export type NumberedKind = 'classic' | 'easy' | 'hard';

/** Where a game's cards came from. */
export type Table =
  | { readonly kind: NumberedKind; readonly deal: number }
  | { readonly kind: 'evening'; readonly deal: number; readonly date: string }
  | { readonly kind: 'shuffle' | 'board' };

export interface Rules {
  readonly game: 'freecell';
  readonly cells: CellCount;
}

export const cellsFor = (kind?: Table['kind']): CellCount => (kind === 'hard' ? 3 : 4);
