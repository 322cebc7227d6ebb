// What is certain about a grid, and so need not be asked.
import { HAS_DENIAL, HAS_TABLE_WORD, IS_LOST, IS_NO, IS_PLAIN_LABEL, IS_WON, IS_YES } from './list-words';
import { type Choices, type Grid, tableIn, valueOfCell } from './table-grid';

const only = <T>(all: readonly T[]): T | undefined => (all.length === 1 ? all[0] : undefined);

/** From the rows that name a table in any column. */
const cellsIn = ({ rows }: Grid, column: number): string[] =>
  rows.filter((row) => row.some(tableIn)).map((row) => row[column] ?? '');

/** Each value once. */
export const valuesIn = (grid: Grid, column: number): string[] => [
  ...new Set(cellsIn(grid, column).map(valueOfCell)),
];

/** The one column of numbers, or the one that is headed as the table's and does not merely count the rows. */
function tableColumnOf({ headings, rows }: Grid): number | undefined {
  const numeric = [...headings.keys()].filter(
    (at) => rows.filter((row) => tableIn(row[at])).length * 4 >= rows.length,
  );
  const countsRows = (at: number) =>
    !/table|deal/i.test(headings[at]) && rows.every((row, index) => row[at] === String(index + 1));
  const isHeaded = (at: number) => IS_PLAIN_LABEL.test(headings[at]) && HAS_TABLE_WORD.test(headings[at]);
  const mayBeTables = (at: number) => IS_PLAIN_LABEL.test(headings[at]) || HAS_TABLE_WORD.test(headings[at]);
  const sole = only(numeric);
  if (sole !== undefined) return mayBeTables(sole) ? sole : undefined;
  return only(numeric.filter((at) => isHeaded(at) && !countsRows(at)));
}

/** The values that mean a win, where the meaning of all of a column's values is known. */
export function certainWins(grid: Grid, column: number): Set<string> | undefined {
  const isYesOrNo = IS_WON.test(grid.headings[column]);
  const values = valuesIn(grid, column).filter(Boolean);
  const wins = values.filter((value) => IS_WON.test(value) || (isYesOrNo && IS_YES.test(value)));
  const losses = values.filter((value) => IS_LOST.test(value) || (isYesOrNo && IS_NO.test(value)));
  return values.length > 0 && wins.length + losses.length === values.length ? new Set(wins) : undefined;
}

/** A row counts only if it is of FreeCell, with four cells, and not practice. The game's own log has all three. */
function certainRules(grid: Grid, column: number): Set<string> | undefined {
  const heading = grid.headings[column].toLowerCase();
  const values = valuesIn(grid, column);
  if (heading === 'cells') return new Set(['4']);
  if (heading === 'practice') return new Set(values.filter((value) => value === '' || IS_NO.test(value)));
  const isOfGames = values.some((value) => /^(?:freecell|bakers|eight-off|seahaven|forecell)$/.test(value));
  return isOfGames ? new Set(['freecell']) : undefined;
}

const IS_DATE_OR_TIME = /^\d+(?::\d\d|[./-]\d+[./-]\d)/;

/** It says nothing of how a game ended. Other figures might: cards home, a score or a share of wins. */
function isBesideThePoint(grid: Grid, column: number): boolean {
  const isMoves = /^moves$/i.test(grid.headings[column]);
  return cellsIn(grid, column).every(
    (cell) => IS_DATE_OR_TIME.test(cell) || (isMoves && /^[1-9]\d+$/.test(cell)),
  );
}

export function certainChoices(grid: Grid): Choices {
  const tableColumn = tableColumnOf(grid);
  const others = [...grid.headings.keys()].filter((at) => at !== tableColumn);
  const isUnbroken = grid.rows.slice(0, -1).every((row) => row.some(tableIn));
  const isAllWins =
    tableColumn !== undefined &&
    IS_PLAIN_LABEL.test(grid.headings[tableColumn]) &&
    others.every((at) => isBesideThePoint(grid, at)) &&
    isUnbroken &&
    !HAS_DENIAL.test(grid.headings.join());
  const resultColumn = isAllWins ? 'none' : only(others.filter((at) => certainWins(grid, at)));
  const wanted = others.flatMap((at) => {
    const values = at === resultColumn ? certainWins(grid, at) : certainRules(grid, at);
    return values ? [[at, values] as const] : [];
  });
  return { tableColumn, resultColumn, wanted: new Map(wanted), rowsLeftOut: new Set() };
}
