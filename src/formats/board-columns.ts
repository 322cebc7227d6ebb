import type { Card } from '../engine/card';
import { COLUMNS } from '../engine/pile';
import { BadInput } from './bad-input';
import { type BoardLine, cardsOn, type Entry } from './board-lines';

export const DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
export const DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4];

export const holdsTableau = (line: BoardLine): boolean =>
  line.kind === 'column' || (line.kind === 'cards' && cardsOn(line).length > 0);

export const spanOf = (lines: readonly BoardLine[]): { first: number; last: number } => ({
  first: lines[0]?.number ?? 0,
  last: lines.at(-1)?.number ?? 0,
});

/** Decides whether the lines are columns or rows, and gives the eight columns. */
export function columnsOf(lines: readonly BoardLine[]): Card[][] {
  const tableau = lines.filter(holdsTableau);
  const cards = tableau.map(cardsOn);
  if (cards.map((row) => row.length).join() === DEALT_ROWS.join()) {
    return COLUMNS.map((column) => cards.flatMap((row) => row.slice(column, column + 1)));
  }
  const hasDashedRows = tableau.some(({ entries }) => entries.length === 8 && entries.some(isDash));
  const columns = (hasDashedRows ? undefined : asColumns(lines)) ?? asRows(tableau);
  if (columns) return columns;
  throw new BadInput({ kind: 'column-count', ...spanOf(tableau), count: tableau.length });
}

const isDash = (entry: Entry): boolean => entry.card === null;

/** A line with no card is an empty column only where that makes eight. */
function asColumns(lines: readonly BoardLine[]): Card[][] | undefined {
  const tableau = lines.filter(holdsTableau);
  if (tableau.length >= 8) return tableau.length === 8 ? tableau.map(cardsOn) : undefined;
  const candidates = lines.filter(({ kind }) => kind === 'cards' || kind === 'column' || kind === 'blank');
  const marked = candidates.filter(({ kind }) => kind !== 'blank');
  if (marked.length === 8) return marked.map(cardsOn);

  const first = candidates.findIndex(holdsTableau);
  const inner = candidates.findLastIndex(holdsTableau) + 1 - first;
  if (inner > 8) return undefined;
  // Blank lines above the first column count only where those within and below it fall short.
  const start = Math.min(first, candidates.length - 8);
  return start < 0 ? undefined : candidates.slice(start, start + 8).map(cardsOn);
}

/** Rows of a game in progress have gaps, which dashes, separators or alignment must place. */
function asRows(rows: readonly BoardLine[]): Card[][] | undefined {
  if (rows[0]?.entries.length !== 8 || rows.some(({ kind }) => kind === 'column')) return undefined;
  const heads = rows[0].entries;
  const key = heads[7].field > heads[0].field ? 'field' : 'offset';
  const nearest = (entry: Entry) =>
    COLUMNS.reduce((a, b) =>
      Math.abs(heads[b][key] - entry[key]) < Math.abs(heads[a][key] - entry[key]) ? b : a,
    );
  const columns = COLUMNS.map((): Card[] => []);
  for (const [depth, { entries }] of rows.entries()) {
    for (const [index, entry] of entries.entries()) {
      if (entry.card === null) continue;
      const column = columns[entries.length === 8 ? index : nearest(entry)];
      if (column.length !== depth) return undefined;
      column.push(entry.card);
    }
  }
  return columns;
}
