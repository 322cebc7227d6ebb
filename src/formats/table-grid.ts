// A spreadsheet of games as a grid, and the tables that the player's choices pick from it.
import Papa from 'papaparse';
import { type DealRange, joinRanges, parseRanges, tidied } from './deal-ranges';

export interface Grid {
  /** One for each column, and empty where the sheet has none. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Choices {
  readonly tableColumn?: number;
  /** With `none`, every row is a win. */
  readonly resultColumn?: number | 'none';
  /** For some columns, the values that a row must have. Those of the result column mean a win. */
  readonly wanted: ReadonlyMap<number, ReadonlySet<string>>;
  readonly rowsLeftOut: ReadonlySet<number>;
}

/** Stands for all dates, times and longer numbers, which differ from row to row and mean the same. */
export const ANY_FIGURE = '0…9';
export const valueOfCell = (cell = ''): string =>
  /^\d[\d\s:.,/-]+$/.test(cell) ? ANY_FIGURE : cell.toLowerCase();

/** A cell holds one table or range, so a comma or a space in it can only mark thousands. */
export function tableIn(cell = ''): DealRange | undefined {
  const [range, ...more] = parseRanges(cell.replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, '')) ?? [];
  return range && more.length === 0 && range[0] <= range[1] ? range : undefined;
}

const MOST_COLUMNS = 100;

const filled = (row: readonly string[]): string[] => row.filter(Boolean);

/** Nothing, where the lines are a plain list. Columns may also be lined up with spaces. */
export function parseGrid(lines: readonly string[]): Grid | undefined {
  const text = lines.join('\n');
  const parsed = ['\t', ';', ',', '|'].map((delimiter) => Papa.parse<string[]>(text, { delimiter }).data);
  const rows = [...parsed, lines.map((line) => line.trim().split(/ {2,}/))]
    .map((cells) => cells.map((row) => row.map(tidied)).filter((row) => filled(row).length > 0))
    .find((cells) => hasColumns(cells, text));
  if (!rows) return undefined;
  const top = rows.findIndex(
    (row, index) => filled(row).length > 1 && !row.some(tableIn) && rows[index + 1]?.some(tableIn),
  );
  // Only a title or two can stand above the headings.
  const hasHeadings = top >= 0 && rows.slice(0, top).filter((row) => row.some(tableIn)).length < 2;
  const body = hasHeadings ? rows.slice(top + 1) : rows;
  const width = body.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    headings: Array.from({ length: width }, (_, at) => (hasHeadings && rows[top][at]) || ''),
    rows: body,
  };
}

/** Rows of bare numbers are a list, unless they are as regular as only a spreadsheet writes them. */
function hasColumns(rows: readonly string[][], text: string): boolean {
  const wide = rows.filter((row) => row.length > 1);
  const isBare = (row: string[]) => filled(row).every((cell) => parseRanges(cell.replace(/^\D+:/, '')));
  if (wide.length < 2 || wide.length * 2 < rows.filter((row) => /\d/.test(row.join())).length) return false;
  if (!wide.some((row) => filled(row).length > 1) || wide.some(({ length }) => length > MOST_COLUMNS))
    return false;
  return (
    !wide.every(isBare) || (rows.every(({ length }) => length === rows[0].length) && !/[,;] /.test(text))
  );
}

/** The row has a table, and all the values that are wanted. */
export const isWin = (row: readonly string[], { tableColumn = -1, wanted }: Choices): boolean =>
  !!tableIn(row[tableColumn]) &&
  [...wanted].every(([column, values]) => values.has(valueOfCell(row[column])));

/** Nothing, while a question is open. */
export function tablesOf({ rows }: Grid, choices: Choices): DealRange[] | undefined {
  const { tableColumn, resultColumn, wanted, rowsLeftOut } = choices;
  if (tableColumn === undefined || resultColumn === undefined) return undefined;
  if (resultColumn !== 'none' && !wanted.has(resultColumn)) return undefined;
  const wins = rows.filter((row, index) => isWin(row, choices) && !rowsLeftOut.has(index));
  return joinRanges(wins.map((row) => tableIn(row[tableColumn])).filter((range) => range !== undefined));
}
