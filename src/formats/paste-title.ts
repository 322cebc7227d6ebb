import type { CellCount } from '../engine/position';
import { BadInput } from './bad-input';
import { parseDealNumber } from './deal-number';
import { movesOn } from './move-words';
import { parseMove } from './notation';

/** A number that a text may mean as its table, and the lines that follow it. */
export interface Title {
  readonly number: number;
  readonly cells: CellCount;
  readonly rest: readonly string[];
}

/** A deal's number stands within this many characters of the start of its line. */
const LONGEST_TITLE = 200;
/** Not a part of a word, a date or a time, and no count of moves or cells. */
const NUMBER =
  /(?<![\w/-]|\d[.,:])(?:\d{1,3}(?:[,.'’]\d{3})+(?!\d)|\d+)(?![\w/]|[-:.]\d+\b(?![a-h])| (?:moves|cells)\b)/gi;
/** What may stand before a table's number, the surest first. */
const MARKS = [
  /#\s*$/,
  /\b(?:deal|game|table|easy|hard|no|number)\b[\s"#.:=]*$/i,
  /(?:^|\bfreecell)[\s"#.:=]*$/i,
];
const WEAKEST = MARKS.length - 1;

const HARD_BEFORE = /(?:^|\bfreecell)\W*hard\W*(?:(?:deal|game|table|mode|no)\W*)*$/i;
const HARD_AFTER = /^\W*(?:on )?hard\b(?! \p{L}{2})/iu;
const HARD_ANYWHERE =
  /^\W*hard\W*$|\bhard mode\b|\bmode\W+hard\b|\bcells\W+3\b|\b(?:3|three)[ -](?:free )?cells?\b/im;

/** The numbers that have the best claim to be the table's. */
export function titlesIn(lines: readonly string[]): Title[] {
  const found: (Omit<Title, 'number' | 'rest'> & {
    text: string;
    rank: number;
    line: number;
    end: number;
  })[] = [];
  let saysHard = false;
  for (const [line, whole] of lines.entries()) {
    const text = whole.slice(0, LONGEST_TITLE);
    const hasTitle = found.some(({ rank }) => rank <= WEAKEST);
    if (hasTitle && movesOn(whole).length > 0 && !text.includes('#')) break;
    saysHard ||= HARD_ANYWHERE.test(text);
    for (const { 0: number, index } of text.matchAll(NUMBER)) {
      const [before, end] = [text.slice(0, index), index + number.length];
      const mark = MARKS.findIndex((pattern) => pattern.test(before));
      if (/\bcells\W*$/i.test(before) || (mark < 0 && parseMove(number))) continue;
      const isHard = HARD_BEFORE.test(before) || HARD_AFTER.test(text.slice(end));
      found.push({ text: number, rank: mark < 0 ? MARKS.length : mark, cells: isHard ? 3 : 4, line, end });
    }
    if (found.length > LONGEST_TITLE) break;
  }
  const best = Math.min(...found.map(({ rank }) => rank));
  if (best > WEAKEST) throw new BadInput({ kind: 'no-table' });
  // A number with no mark is never the table by itself, but it puts a weak mark in doubt.
  return found
    .filter(({ rank }) => rank === best || best === WEAKEST)
    .map(({ text, cells, line, end }) => ({
      number: parseDealNumber(text),
      cells: saysHard ? 3 : cells,
      rest: [lines[line].slice(end).replace(HARD_AFTER, ''), ...lines.slice(line + 1)],
    }));
}
