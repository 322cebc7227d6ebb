import type { Card } from '../engine/card';

import type { BoardEntry, BoardLine } from './board-lines';

type Row = readonly BoardEntry[];

/** Where the columns stand across the page. */
export interface Grid {
  readonly heads: readonly number[];
  readonly at: (entry: BoardEntry) => number;
  readonly byField: boolean;
}

/** A card and the space after it take at least this many characters. */
const NARROWEST = 3;
/** Any wider, and a lattice of spaces may hide an empty column between each pair. */
const WIDEST_SURE = 2 * NARROWEST - 1;

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const pitchOf = (heads: readonly number[]): number =>
  Math.min(...heads.slice(1).map((head, index) => head - heads[index]));

/** Finds the columns from a full row, or else a header, or else even spacing. */
export function gridOf(rows: readonly Row[], lines: readonly BoardLine[], columns: number): Grid | undefined {
  const header = lines.findLast(({ kind }) => kind === 'header')?.entries;
  const isParted = (row: Row) => row.length > 0 && row[0].field < row[row.length - 1].field;
  const byField = rows.some(isParted) || rows.every((row) => row.every(({ field }) => field > 0));
  const at = byField ? ({ field }: BoardEntry) => field : ({ start, end }: BoardEntry) => (start + end) / 2;
  const full = rows.findLast((row) => row.length === columns)?.map(at);
  const named = header && pitchOf(header.map(at)) >= (byField ? 1 : NARROWEST) ? header.map(at) : undefined;
  const heads = full ?? named ?? evenHeads(rows.flat(), lines, byField, columns);
  return heads && { heads, at, byField };
}

/** Cards may be aligned by their starts or by their ends, which differ for a ten. */
function evenHeads(
  entries: Row,
  lines: readonly BoardLine[],
  byField: boolean,
  columns: number,
): number[] | undefined {
  const edgeOf = [
    ({ field }: BoardEntry) => field,
    ({ start }: BoardEntry) => start + 1,
    ({ end }: BoardEntry) => end - 1,
  ];
  const isLabelled = lines.some(({ kind }) => kind === 'row' || kind === 'item');
  const margin = lines.reduce(
    (least, line) => (line.kind === 'blank' || line.kind === 'cells' ? least : Math.min(least, line.margin)),
    Number.POSITIVE_INFINITY,
  );
  for (const edge of byField ? edgeOf.slice(0, 1) : edgeOf.slice(1)) {
    const edges = entries.map(edge);
    const first = Math.min(...edges);
    const last = Math.max(...edges);
    const pitch = byField ? 1 : edges.reduce((sum, each) => gcd(sum, each - first), 0);
    if (!byField && pitch < NARROWEST) continue;
    const spare = columns - 1 - (last - first) / pitch;
    // Empty columns at the left show only as an indent.
    const indent = byField ? first : first - 1 - margin;
    const before = spare === 0 ? 0 : Math.floor(Math.max(indent, 0) / pitch);
    const isSure = !isLabelled && pitch <= WIDEST_SURE && (before === 0 || indent % pitch <= 1);
    if (spare === 0 || (before <= spare && isSure))
      return Array.from({ length: columns }, (_, column) => first + (column - before) * pitch);
  }
  return undefined;
}

/** The column of each entry of a row. One with no hole is counted off, since its tens may push it out of line. */
export function placesOn(row: Row, { heads, at, byField }: Grid): number[] {
  const distance = (entry: BoardEntry, column: number) => Math.abs(heads[column] - at(entry));
  const nearest = row.map((entry) =>
    [...heads.keys()].reduce((a, b) => (distance(entry, b) < distance(entry, a) ? b : a)),
  );
  const isTight =
    !byField && nearest[0] === 0 && row.slice(1).every(({ gap }) => gap.length < pitchOf(heads));
  return isTight || row.length >= heads.length ? row.map((_, index) => index) : nearest;
}

/** Lays rows of cards in their columns. Nothing, if a card would lie on thin air. */
export function stackRows(
  rows: readonly Row[],
  places: readonly (readonly number[])[],
  { heads }: Grid,
): Card[][] | undefined {
  const columns = heads.map((): Card[] => []);
  for (const [depth, row] of rows.entries()) {
    for (const [index, { card }] of row.entries()) {
      if (card === null) continue;
      const column = columns[places[depth][index]];
      if (column?.length !== depth) return undefined;
      column.push(card);
    }
  }
  return columns;
}
