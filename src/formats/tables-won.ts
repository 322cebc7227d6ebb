// The way in for a list of tables won, which is either a plain list or a spreadsheet.
import { BadInput, checkSize } from './bad-input';
import { certainChoices } from './grid-choices';
import { type Choices, type Grid, parseGrid } from './table-grid';
import { parseTableList, type TableList } from './table-list';

export type TablesWon =
  | ({ readonly kind: 'list' } & TableList)
  | { readonly kind: 'grid'; readonly grid: Grid; readonly choices: Choices };

/** What decoding leaves in place of bytes that are not UTF-8. */
const UNDECODED = '\ufffd';

/** With `isList`, the player has said that the text is no spreadsheet. */
export function parseTablesWon(text: string, isList = false): TablesWon {
  checkSize(text.length);
  if (text.includes('\0')) throw new BadInput({ kind: 'list-binary' });
  if (text.trim() && !/\p{Nd}/u.test(text)) throw new BadInput({ kind: 'list-empty' });
  const lines = text.split(/\r\n?|\n/);
  const grid = !isList && parseGrid(lines);
  if (!grid) return { kind: 'list', ...parseTableList(lines) };
  const choices = certainChoices(grid);
  // A win and a loss may have come out as the same marks, and then no choice could tell them apart.
  if (choices.resultColumn === undefined && grid.rows.some((row) => row.join().includes(UNDECODED)))
    throw new BadInput({ kind: 'list-encoding' });
  return { kind: 'grid', grid, choices };
}
