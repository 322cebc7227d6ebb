import { CLASSIC, type GameName, HARD, type Rules, rulesOf } from '../engine/rules';

/** The kinds of FreeCell table that the book keeps a record of. */
export const KINDS = ['classic', 'easy', 'hard', 'evening', 'shuffle'] as const;
export type Kind = (typeof KINDS)[number];
export type NumberedKind = 'classic' | 'easy' | 'hard';

/** Rules as they are stored. */
export interface NamedRules {
  readonly game: GameName;
  readonly cells: number;
}

export const namedRules = ({ game, cells }: NamedRules): NamedRules => ({ game, cells });

/** A run of numbered tables. A `variant` has any rules but classic FreeCell's and Hard's. */
export type Series = { readonly kind: NumberedKind } | ({ readonly kind: 'variant' } & NamedRules);

/** The ways to a classic table that a link can name. */
export const WAYS_IN = ['medium', 'tough', 'expert', 'tour', 'rated'] as const;

/** How a classic table was come by, which New game keeps to. It changes nothing in the statistics. */
export const VIAS = [...WAYS_IN, 'any'] as const;
export type Via = (typeof VIAS)[number];
export type NumberedTable = Series & { readonly deal: number; readonly via?: Via };

/** Where a game's cards came from. */
export type Table =
  | NumberedTable
  | { readonly kind: 'evening'; readonly deal: number; readonly date: string }
  | { readonly kind: 'shuffle' | 'board' };

type Kinded = Series | { readonly kind: Kind | 'board' };

/** A board of one's own has its rules in its text instead. */
export const rulesAt = (table: Kinded): Rules =>
  table.kind === 'variant' ? rulesOf(table) : table.kind === 'hard' ? HARD : CLASSIC;

export function seriesOf(rules: Rules): Series {
  if (rules === CLASSIC || rules === HARD) return { kind: rules === HARD ? 'hard' : 'classic' };
  return { kind: 'variant', game: rules.game, cells: rules.cells };
}

/** Tables share their figures and their streak exactly when this is the same. */
export const categoryOf = (table: Kinded): string =>
  table.kind === 'variant' ? `${table.game}/${table.cells}` : table.kind;

export const viaOf = (table: Table): Via | undefined => ('via' in table ? table.via : undefined);

/** Its cards follow from a deal's number. Any other table has them written out. */
export const isNumbered = (table: Table): table is Extract<Table, { deal: number }> =>
  table.kind !== 'shuffle' && table.kind !== 'board';

/** The date of an evening table. */
export const eveningOf = (table: Table): string | undefined =>
  table.kind === 'evening' ? table.date : undefined;
