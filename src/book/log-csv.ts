import Papa from 'papaparse';
import { isNumbered, rulesAt } from '../record/table';
import type { LogEntry } from './log';

const COLUMNS = [
  'Date',
  'Table',
  'Kind',
  'Game',
  'Cells',
  'Result',
  'Seconds',
  'Moves',
  'Clean',
  'Practice',
  'Id',
  'Rival',
];

/** Where decimals are written with a comma, Excel parts columns at semicolons only. */
const separatorIn = (locale: string): string => ((0.5).toLocaleString(locale).includes(',') ? ';' : ',');

/** The log for a spreadsheet, oldest first. Its names stay in English, and any text that looks like a formula is escaped. */
export function makeLogCsv(
  entries: readonly LogEntry[],
  dateOf: (moment: number) => string,
  rivalsOf: (entry: LogEntry) => string,
  locale: string,
): string {
  const data = entries
    .toSorted((a, b) => a.date - b.date)
    .map((entry) => {
      const { id, table, date, isPractice, result } = entry;
      const rivals = rivalsOf(entry);
      const { game, cells } = table.kind === 'board' ? { game: '', cells: '' } : rulesAt(table);
      const seconds = Math.floor(result.time / 1000);
      // The prefixes keep an id or a name that looks like a number or a date from becoming one.
      return [
        dateOf(date),
        isNumbered(table) ? table.deal : '',
        table.kind,
        game,
        cells,
        result.outcome,
        seconds,
        result.moves,
        result.isClean,
        isPractice,
        `id:${id}`,
        rivals && `vs ${rivals}`,
      ];
    });
  return `\ufeff${Papa.unparse({ fields: COLUMNS, data }, { escapeFormulae: true, delimiter: separatorIn(locale) })}\r\n`;
}
