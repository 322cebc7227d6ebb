import type { RulesChoice } from '../engine/rules';
import { BadInput } from './bad-input';
import { parseDealNumber, TABLE_WORDS } from './deal-number';
import { movesOn } from './move-words';
import { parseMove } from './notation';
import { GAME_NAME, gameNamed, statedRules } from './rules';

/** A number that a text may mean as its table, and the lines that follow it. */
export interface Title {
  readonly number: number;
  readonly choice: RulesChoice;
  readonly rest: readonly string[];
}

/** A deal's number stands within this many characters of the start of its line. */
const LONGEST_TITLE = 200;
/** Not a part of a word, a date or a time, and no count of moves or cells. */
const NUMBER =
  /(?:(?<![\w/-]|\d[.,:])|(?<=\bms))(?:\d{1,3}(?:[,.'’ ]\d{3})+(?![\d%])|\d+)(?![\w/]|[-:.]\d+\b(?![a-h])|[ -](?:moves|cells?|off)\b)/gi;
const CELL_COUNT = '\\b(three|\\d)[ -](?:free )?cells?\\b';
/** What may stand before a table's number, the surest first. */
const MARKS = [
  new RegExp(`(?:#|(?<![a-z])(?:${TABLE_WORDS}|easy|hard|n[or]|number|ms))[\\s"#.:=]*$`, 'iu'),
  new RegExp(`(?:^|\\b(?:${GAME_NAME})|${CELL_COUNT},?)[\\s"#.:=]*$`, 'i'),
];
const WEAKEST = MARKS.length - 1;

const HARD_BEFORE = /(?:^|\bfreecell)\W*hard\W*(?:(?:deal|game|table|mode|no)\W*)*$/i;
const CELLS_AFTER =
  /^\W*(?:(?:with|in|on) )?(?:hard mode|hard(?! \p{L}{2})|(three|\d)[ -](?:free )?cells?)\b/iu;
const CELLS_STATED = /^\W*hard(?: mode)?\W*$|\bmode\W+hard\b|\bcells: ?(\d)\b/i;
const LABEL = '(?:(?:deal|game|table|no)\\W*)?$';
/** A sentence may speak of any game, so only one that is named just before the number counts. */
const GAME_BEFORE = new RegExp(`\\b(${GAME_NAME})\\W*(?:${CELL_COUNT}\\W*)?${LABEL}`, 'i');
const CELLS_BEFORE = new RegExp(`${CELL_COUNT}\\W*(?:(?:${GAME_NAME})\\W*)?${LABEL}`, 'i');

/** Hard, and the word "three", leave the digit out. */
const cellsIn = (match: RegExpExecArray | null): number | undefined =>
  match ? Number(match[1]?.match(/\d/) ?? 3) : undefined;

/** The numbers that have the best claim to be the table's. */
export function titlesIn(lines: readonly string[]): Title[] {
  const found: (Omit<Title, 'number' | 'rest'> & {
    text: string;
    rank: number;
    line: number;
    end: number;
  })[] = [];
  const stated = statedRules(lines);
  let { cells } = stated;
  for (const [line, whole] of lines.entries()) {
    const text = whole.slice(0, LONGEST_TITLE);
    const hasTitle = found.some(({ rank }) => rank <= WEAKEST);
    if (hasTitle && movesOn(whole).length > 0 && !text.includes('#')) break;
    cells ??= cellsIn(CELLS_STATED.exec(text));
    for (const { 0: number, index } of text.matchAll(NUMBER)) {
      const before = text.slice(0, index);
      const end = index + number.length;
      const mark = MARKS.findIndex((pattern) => pattern.test(before));
      const counted = cellsIn(CELLS_BEFORE.exec(before));
      if ((counted === undefined && /(?:\bcells|fcs)\W*$/i.test(before)) || (mark < 0 && parseMove(number)))
        continue;
      const beside = HARD_BEFORE.test(before) ? 3 : (cellsIn(CELLS_AFTER.exec(text.slice(end))) ?? counted);
      found.push({
        text: number,
        rank: mark < 0 ? MARKS.length : mark,
        choice: { game: gameNamed(GAME_BEFORE.exec(before)?.[1] ?? ''), cells: beside },
        line,
        end,
      });
    }
    if (found.length > LONGEST_TITLE) break;
  }
  const best = Math.min(...found.map(({ rank }) => rank));
  if (best > WEAKEST && (found.length !== 1 || found[0].text.length < 3))
    throw new BadInput({ kind: 'no-table' });
  // A number with no mark is the table only when it is alone, but it puts a weak mark in doubt.
  return found
    .filter(({ rank }) => rank === best || best === WEAKEST)
    .map(({ text, choice, line, end }) => ({
      number: parseDealNumber(text),
      choice: { game: stated.game ?? choice.game, cells: cells ?? choice.cells },
      rest: [lines[line].slice(end).replace(CELLS_AFTER, '').replace(/^\s*:/, ''), ...lines.slice(line + 1)],
    }));
}
