// The texts that a history's tables come from: what is typed, and each file that is opened.
import { BadInput, orBadInput } from '../../formats/bad-input';
import type { DealRange } from '../../formats/deal-ranges';
import { tablesOf } from '../../formats/table-grid';
import { parseTablesWon, type TablesWon } from '../../formats/tables-won';

export interface Source {
  readonly text: string;
  /** The file's, if it came from one. */
  readonly name?: string;
  /** A grid's choices change in here, as the player makes them. */
  readonly reading: TablesWon | BadInput;
}

export const sourceOf = (text: string, name?: string, isList = false): Source => ({
  text,
  name,
  reading: orBadInput(() => parseTablesWon(text, isList)),
});

/** Nothing, while a question is open or the text is refused. */
export function tablesFrom({ reading }: Source): readonly DealRange[] | undefined {
  if (reading instanceof BadInput) return undefined;
  return reading.kind === 'list' ? reading.ranges : tablesOf(reading.grid, reading.choices);
}
