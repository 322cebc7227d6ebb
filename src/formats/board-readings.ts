import { type Card, DECK } from '../engine/card';
import { dealtHeights, fitsOn, type Rules } from '../engine/rules';
import { BadInput } from './bad-input';
import { gridOf, placesOn, stackRows } from './board-grid';
import { type BoardEntry, type BoardLine, cardsIn, cardsOn, holdsTableau, spanOf } from './board-lines';

/** How many cards the deal puts in each row. */
export function dealtRows(rules: Rules): number[] {
  const heights = dealtHeights(rules);
  return Array.from({ length: heights[0] }, (_, row) => heights.filter((height) => height > row).length);
}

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
const couldBePlayed = ({ columns }: Reading, rules: Rules): boolean =>
  columns.every((cards, column) => {
    const dealt = dealtHeights(rules)[columns.length === rules.columns ? column : 0];
    return cards.every((card, depth) => depth < dealt || fitsOn(rules, card, cards[depth - 1]));
  });

/** Lists the ways to read the lines as columns of cards, and gives the best only if no other is as good. */
export function readColumns(lines: readonly BoardLine[], rules: Rules): Card[][] {
  const isWhole = ({ columns }: Reading) => columns.length === rules.columns;
  const weightOf = (reading: Reading) =>
    (reading.isMarked ? 2 : 0) + (couldBePlayed(reading, rules) ? 2 : 0) + (reading.isFresh ? 1 : 0);
  const tableau = lines.filter(holdsTableau);
  const readings = readingsOf(lines, tableau, rules);
  // Too few or too many columns are a rival only where nothing marks the lines as rows.
  const rivals = readings.some(({ isMarked }) => isMarked) ? readings.filter(isWhole) : readings;
  const most = Math.max(...rivals.map(weightOf));
  const best = rivals.filter((reading) => weightOf(reading) === most);
  const isAgreed = new Set(best.map(({ columns }) => columns.join('|'))).size === 1;
  if (isAgreed && isWhole(best[0])) return best[0].columns;
  const where = { ...spanOf(tableau), columns: rules.columns };
  if (best.length > 0 && best.every(isWhole)) throw new BadInput({ kind: 'two-readings', ...where });
  if (tableau.some(({ kind }) => kind === 'row')) throw new BadInput({ kind: 'loose-rows', ...where });
  throw new BadInput({ kind: 'column-count', ...where, count: tableau.length });
}

function readingsOf(lines: readonly BoardLine[], tableau: readonly BoardLine[], rules: Rules): Reading[] {
  const isLabelled = (label: BoardLine['kind']) => tableau.some(({ kind }) => kind === label);
  if (
    tableau.length === 1 &&
    !isLabelled('column') &&
    cardsOn(tableau[0]).length === DECK.length &&
    rules.dealtCells.length === 0
  )
    return readingsOf([], unfolded(tableau[0], rules), rules);
  const columns = lineColumns(lines, tableau, rules.columns);
  if (isLabelled('column')) return [{ columns }];
  const rows = tableau.map(({ entries }) => entries);
  // A dash before every line is a list's mark, or else an empty first column.
  const isListed = rows.every((row) => row[0]?.card === null);
  const byRow = (isListed ? [rows, rows.map((row) => row.slice(1))] : [rows]).flatMap((each) =>
    asRows(each, lines, rules),
  );
  const isFresh = hasShape(columns, dealtHeights(rules));
  // Such rows stand as a rival, though no columns can be made of them.
  const squeezed =
    byRow.length === 0 && mayBeSqueezedRows(tableau.map(cardsOn), rules)
      ? [{ columns: columns.map(() => []) }]
      : [];
  return [...(isLabelled('row') ? [] : [{ columns, isFresh }]), ...byRow, ...squeezed];
}

/** Rows that have lost their gaps cannot be put back. They still get shorter, and below the deal each card has its parent above. */
const mayBeSqueezedRows = (rows: readonly Card[][], rules: Rules): boolean =>
  rows.length === rules.columns &&
  rows[0].length <= rules.columns &&
  rows.slice(1).every((row, above) => {
    const hasParent = (card: Card) => rows[above].some((parent) => fitsOn(rules, card, parent));
    return row.length <= rows[above].length && (above + 1 < dealtRows(rules).length || row.every(hasParent));
  });

/** A whole deck on one line: in groups, if other marks part some of the cards, and otherwise as it is dealt. */
function unfolded(line: BoardLine, rules: Rules): BoardLine[] {
  const usual = line.entries[2].gap;
  const breaks = line.entries.flatMap(({ gap }, index) => (index > 0 && gap !== usual ? [index] : []));
  const isGrouped =
    [dealtRows(rules).length, rules.columns].includes(breaks.length + 1) ||
    breaks.some((index) => line.entries[index].gap.trim() !== usual.trim());
  const starts = isGrouped ? [0, ...breaks] : dealtRows(rules).map((_, row) => row * rules.columns);
  return starts.map((start, index) => ({
    ...line,
    entries: line.entries.slice(start, starts[index + 1]).map((entry, field) => ({ ...entry, field })),
  }));
}

/** Each line as a column. One with no card is an empty column only where that makes the count. */
function lineColumns(lines: readonly BoardLine[], tableau: readonly BoardLine[], count: number): Card[][] {
  const places = tableau.flatMap(({ place }) => place ?? []);
  const lowest = places[0] === 0 ? 0 : 1;
  const highest = Math.max(...places) - lowest + 1;
  // Numbers that merely stop short may be of rows, or of too few columns.
  if (
    new Set(places).size === tableau.length &&
    Math.min(...places) >= lowest &&
    (highest === count || (highest < count && highest > places.length))
  )
    return Array.from({ length: count }, (_, column) =>
      tableau.filter(({ place }) => place === column + lowest).flatMap(cardsOn),
    );
  const ofKinds = (...kinds: BoardLine['kind'][]) =>
    lines.filter((line) => holdsTableau(line) || kinds.includes(line.kind));
  const spaced = ofKinds('item', 'cards', 'blank');
  const first = spaced.findIndex(holdsTableau);
  const last = spaced.findLastIndex(holdsTableau);
  // Blank lines above the first column count only where those within and below it fall short.
  const start = Math.max(Math.min(first, spaced.length - count), 0);
  const around = last - first < count ? spaced.slice(start, start + count) : [];
  const choices = [tableau, ofKinds('item'), ofKinds('item', 'cards'), around];
  return (choices.find(({ length }) => length === count) ?? tableau).map(cardsOn);
}

/** Each line as a row. A game in progress has gaps, which dashes, separators or alignment must place. */
function asRows(
  rows: readonly (readonly BoardEntry[])[],
  lines: readonly BoardLine[],
  rules: Rules,
): Reading[] {
  const grid = rows.length > 0 && gridOf(rows, lines, rules.columns);
  if (!grid) return [];
  const places = rows.map((row) => placesOn(row, grid));
  const columns = stackRows(rows, places, grid);
  const hasHoles = places.some((row) => row.some((place, index) => place !== index));
  const hasDashes = rows.some((row) => row.slice(1).some(({ card }) => card === null));
  const isMarked = hasHoles || hasDashes || lines.some(({ kind }) => kind === 'row' || kind === 'header');
  const readings: Reading[] = [];
  if (columns && (isMarked || rows[0].length === rules.columns))
    readings.push({ columns, isMarked, isFresh: !hasHoles && hasShape(columns, dealtHeights(rules)) });
  // The short last row of a deal may be out of line by accident.
  if (hasHoles && !hasDashes && hasShape(rows.map(cardsIn), dealtRows(rules)))
    readings.push({
      columns: grid.heads.map((_, column) => rows.flatMap((row) => cardsIn(row).slice(column, column + 1))),
    });
  return readings;
}
