import { type Card, DECK, fitsOn } from '../engine/card';
import { COLUMNS } from '../engine/pile';
import { BadInput } from './bad-input';
import { gridOf, placesOn, stackRows } from './board-grid';
import { type BoardLine, cardsIn, cardsOn, type Entry, holdsTableau, spanOf } from './board-lines';

export const DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
export const DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4];

/** One way to take the lines of a board. */
interface Reading {
  readonly columns: Card[][];
  /** Labels, a header or gaps speak for it. */
  readonly isMarked?: boolean;
  /** It is a fresh deal, and no gap says otherwise. */
  readonly isFresh?: boolean;
}

const hasShape = (lines: readonly (readonly unknown[])[], shape: readonly number[]): boolean =>
  lines.map(({ length }) => length).join() === shape.join();

/** Play can only lengthen a column with cards that fit. */
const couldBePlayed = ({ columns }: Reading): boolean =>
  columns.every((cards, column) => {
    const dealt = DEALT_COLUMNS[columns.length === COLUMNS.length ? column : 0];
    return cards.every((card, depth) => depth < dealt || fitsOn(card, cards[depth - 1]));
  });

const weightOf = (reading: Reading): number =>
  (reading.isMarked ? 2 : 0) + (couldBePlayed(reading) ? 2 : 0) + (reading.isFresh ? 1 : 0);

/** Lists the ways to read the lines as columns of cards, and gives the best only if no other is as good. */
export function columnsOf(lines: readonly BoardLine[]): Card[][] {
  const tableau = lines.filter(holdsTableau);
  const readings = readingsOf(lines, tableau);
  // Too few or too many columns are a rival only where nothing marks the lines as rows.
  const rivals = readings.some(({ isMarked }) => isMarked) ? readings.filter(isWhole) : readings;
  const most = Math.max(...rivals.map(weightOf));
  const best = rivals.filter((reading) => weightOf(reading) === most);
  const isAgreed = new Set(best.map(({ columns }) => columns.join('|'))).size === 1;
  if (isAgreed && isWhole(best[0])) return best[0].columns;
  if (best.length > 0 && best.every(isWhole))
    throw new BadInput({ kind: 'two-readings', ...spanOf(tableau) });
  if (tableau.some(({ kind }) => kind === 'row'))
    throw new BadInput({ kind: 'loose-rows', ...spanOf(tableau) });
  throw new BadInput({ kind: 'column-count', ...spanOf(tableau), count: tableau.length });
}

const isWhole = ({ columns }: Reading): boolean => columns.length === COLUMNS.length;

function readingsOf(lines: readonly BoardLine[], tableau: readonly BoardLine[]): Reading[] {
  const isLabelled = (label: BoardLine['kind']) => tableau.some(({ kind }) => kind === label);
  if (tableau.length === 1 && !isLabelled('column') && cardsOn(tableau[0]).length === DECK.length)
    return readingsOf([], unfolded(tableau[0]));
  const rows = tableau.map(({ entries }) => entries);
  // A dash before every line is a list's mark, or else an empty first column.
  const isListed = rows.every((row) => row[0]?.card === null);
  const byRow = (isListed ? [rows, rows.map((row) => row.slice(1))] : [rows]).flatMap((each) =>
    asRows(each, lines),
  );
  const columns = lineColumns(lines, tableau);
  const isFresh = hasShape(columns, DEALT_COLUMNS);
  return [...(isLabelled('row') ? [] : [{ columns, isFresh }]), ...(isLabelled('column') ? [] : byRow)];
}

/** A whole deck on one line: in groups, if other marks part some of the cards, and otherwise as it is dealt. */
function unfolded(line: BoardLine): BoardLine[] {
  const usual = line.entries[2].gap;
  const breaks = line.entries.flatMap(({ gap }, index) => (index > 0 && gap !== usual ? [index] : []));
  const isGrouped =
    [DEALT_ROWS.length, DEALT_COLUMNS.length].includes(breaks.length + 1) ||
    breaks.some((index) => line.entries[index].gap.trim() !== usual.trim());
  const starts = isGrouped ? [0, ...breaks] : DEALT_ROWS.map((_, row) => row * COLUMNS.length);
  return starts.map((start, index) => ({
    ...line,
    entries: line.entries.slice(start, starts[index + 1]).map((entry, field) => ({ ...entry, field })),
  }));
}

/** Each line as a column. One with no card is an empty column only where that makes eight. */
function lineColumns(lines: readonly BoardLine[], tableau: readonly BoardLine[]): Card[][] {
  const ofKinds = (...kinds: BoardLine['kind'][]) =>
    lines.filter((line) => holdsTableau(line) || kinds.includes(line.kind));
  const spaced = ofKinds('item', 'cards', 'blank');
  const [first, last] = [spaced.findIndex(holdsTableau), spaced.findLastIndex(holdsTableau)];
  // Blank lines above the first column count only where those within and below it fall short.
  const start = Math.max(Math.min(first, spaced.length - COLUMNS.length), 0);
  const around = last - first < COLUMNS.length ? spaced.slice(start, start + COLUMNS.length) : [];
  const choices = [tableau, ofKinds('item'), ofKinds('item', 'cards'), around];
  return (choices.find(({ length }) => length === COLUMNS.length) ?? tableau).map(cardsOn);
}

/** Each line as a row. A game in progress has gaps, which dashes, separators or alignment must place. */
function asRows(rows: readonly (readonly Entry[])[], lines: readonly BoardLine[]): Reading[] {
  const grid = rows.length > 0 && gridOf(rows, lines);
  if (!grid) return [];
  const places = rows.map((row) => placesOn(row, grid));
  const columns = stackRows(rows, places);
  const hasHoles = places.some((row) => row.some((place, index) => place !== index));
  const hasDashes = rows.some((row) => row.slice(1).some(({ card }) => card === null));
  const isMarked = hasHoles || hasDashes || lines.some(({ kind }) => kind === 'row' || kind === 'header');
  const readings: Reading[] = [];
  if (columns && (isMarked || rows[0].length === COLUMNS.length))
    readings.push({ columns, isMarked, isFresh: !hasHoles && hasShape(columns, DEALT_COLUMNS) });
  // The short last row of a deal may be out of line by accident.
  if (hasHoles && !hasDashes && hasShape(rows.map(cardsIn), DEALT_ROWS))
    readings.push({
      columns: COLUMNS.map((column) => rows.flatMap((row) => cardsIn(row).slice(column, column + 1))),
    });
  return readings;
}
