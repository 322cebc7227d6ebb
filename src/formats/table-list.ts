// Reads a list of tables won, as people keep one: ranges in a line, one to a line, or a column of a spreadsheet.

import Papa from 'papaparse';
import { LAST_DEAL } from '../engine/deal';
import { BadInput, checkSize } from './bad-input';
import { TABLE_WORDS } from './deal-number';
import { type DealRange, joinRanges } from './deal-ranges';

export interface TableList {
  /** In order, and none touches the next. */
  readonly ranges: readonly DealRange[];
  /** Lines that name no table or cannot be read, such as a title, and rows that a result column calls not won. */
  readonly skipped: readonly { readonly line: number; readonly text: string }[];
}

const TABLE_HEADING = new RegExp(
  `^(?:freecell\\W*)?(?:(?:${TABLE_WORDS}|hand)s?(?:\\P{L}*(?:#|no|nr|num|number|nummer|id|番号|号)s?)?(?:\\W*won)?|#|no|nr|numbers?|nummer|num[eé]ro|número|номер|番号|编号)\\P{L}*$`,
  'iu',
);
const RESULT_HEADING =
  /^(?:game\W*|date\W*)?(?:beaten|result|outcome|status|won|win|w(?:in|on)?\W+l(?:os[st])?|solved|ergebnis|gewonnen|resultado|résultat|результат|結果|结果)\P{L}*$/iu;
const WON =
  /^(?:(?:w|y|x|ja|s[ií]|sim|да)$|0?[1-9]|won|win|yes|true|solved|done|✓|✔|gewonnen|gana|ganh|gagn|oui|vit|побед|выигр|勝|胜)/iu;
const NOT_WON =
  /\b(?:los[st]|unsolved|unwon|not|failed|g[ai]ven? up|quit|to do|verloren|perd[iu]|derrot)|проигр|пораж|負|负/iu;
/** "Games won: 250" is a count, and "Won: 250" a list. */
const COUNT = /^[^\d:]{0,40}\b(?:total|count|sum|played|streak|games won)[^\d:]{0,40}:\s*[\d,.]+$/i;
const LABEL =
  /^[^\d:]*:|^[-*•]\s|\([^()]{0,80}\)|\b(?:freecell|table|deal|game|no|nr|won)s?\b\.?|#|"|\.0+(?![\d.])(?<!\.000)|\.$/gi;
/** A number that only counts the lines, and a date, a time or a mark of a win after the table. */
const ASIDE =
  /^\d{1,5}[.)]\s(?=#?\d)|[\s,;-]{0,3}(?:\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b|\b\d{1,2}(?::\d\d){1,2}\b|[\s,;](?:w|yes)$)/gi;
const DASH = /\s?(?:[-\ufffd‐‑–—−~]|\.{2,}|\b(?:to|through|thru)\b)\s?/gi;
const GROUPED = /(?<![\d,])\d{1,2}(?:,\d{3})+(?![\d]|,\d)/g;

interface Entry {
  readonly line: number;
  readonly text: string;
  /** A spreadsheet's cell holds one number, so a comma in it marks thousands. */
  readonly isCell?: boolean;
  readonly isWon?: boolean;
}

/** A heading such as "Lost" holds until the next. One number to a line may have a space between its thousands. */
function plainEntries(lines: readonly string[]): Entry[] {
  const isOneToALine = lines.filter((line) => /\d/.test(line)).length > 1;
  let isUnderWins = true;
  return lines.map((text, index) => {
    const isLoss = NOT_WON.test(text) || /[\s,;]l$/i.test(text.trim());
    if (/\p{L}/u.test(text) && /^\D*(?::|$)/.test(text)) isUnderWins = !isLoss;
    const isWon = isUnderWins && !isLoss && !COUNT.test(text.trim());
    return {
      line: index + 1,
      text: isOneToALine ? text.replace(/^(\s*\d{1,2}) (\d{3}\s*)$/, '$1$2') : text,
      isWon,
    };
  });
}

/** In the game's own log, a row may be practice, or of other rules. */
function isCounted(names: readonly string[], row: readonly string[]): boolean {
  const cell = (name: string) => row[names.indexOf(name)];
  return (
    !['Game', 'Cells', 'Practice'].every((name) => names.includes(name)) ||
    (cell('Game') === 'freecell' && cell('Cells') === '4' && /^false$/i.test(cell('Practice')))
  );
}

/** The column of tables, where the text is a sheet with headings. */
function columnIn(lines: readonly string[]): Entry[] | undefined {
  for (const [at, heading] of lines.slice(0, 20).entries()) {
    const {
      data: [names = []],
      meta: { delimiter },
    } = Papa.parse<string[]>(heading, { delimitersToGuess: [',', ';', '\t', '|'] });
    const tidy = names.map((name) => name.trim());
    const headed = [...tidy.keys()].filter((index) => TABLE_HEADING.test(tidy[index]));
    // A bare "No." beside "Deal" only counts the rows.
    const column =
      headed.find((index) => /table|deal/i.test(tidy[index])) ??
      headed.find((index) => /game|hand/i.test(tidy[index])) ??
      headed.at(0);
    if (tidy.length < 2 || tidy.some((name) => /^\d+$/.test(name))) continue;
    if (column === undefined) {
      const isSheet =
        tidy.filter(Boolean).length > 1 &&
        !/\d/.test(heading) &&
        lines
          .slice(at + 1, at + 4)
          .filter(
            (line) =>
              line.split(delimiter).length === names.length &&
              (/[a-z/]/i.test(line) || NOT_WON.test(heading)),
          ).length > 1;
      if (isSheet) throw new BadInput({ kind: 'list-columns' });
      continue;
    }
    const result = tidy.findIndex((name) => RESULT_HEADING.test(name));
    const rows = Papa.parse<string[]>(lines.slice(at + 1).join('\n'), { delimiter }).data;
    const below = rows.map((row, index) => {
      const isWon =
        (result < 0
          ? !row.some((cell) => NOT_WON.test(cell) || /^(?:l|n|no)$/i.test(cell.trim()))
          : WON.test(row[result]?.trim() ?? '')) && isCounted(tidy, row);
      return { line: at + index + 2, text: isWon ? (row[column] ?? '') : row.join(' '), isCell: true, isWon };
    });
    return [...plainEntries(lines.slice(0, at)), ...below];
  }
  return undefined;
}

/** `11,982` is one table or two. The rest of the list must tell which. */
function marksThousands(entries: readonly Entry[]): boolean {
  const first = entries.find(({ text }) => text.match(GROUPED));
  if (!first) return false;
  const all = entries.map(({ text }) => text).join('\n');
  const rest = all.replace(GROUPED, '0');
  const isPartedOtherwise =
    /\d(?:, |[;\t]| \d)/.test(rest) || entries.filter(({ text }) => /\d/.test(text)).length > 1;
  if (first.isCell || /\d,0\d\d/.test(all)) return true;
  if (/\d,\d/.test(rest)) return false;
  if (isPartedOtherwise) return true;
  throw new BadInput({ kind: 'list-comma', line: first.line, text: first.text.match(GROUPED)?.[0] ?? '' });
}

function rangesIn({ line, text }: Entry, hasThousands: boolean): DealRange[] | undefined {
  const ungrouped = hasThousands ? text.replace(GROUPED, (number) => number.replaceAll(',', '')) : text;
  const words = ungrouped.split(/(?:[\s,;|&、]|\band\b)+/i).filter(Boolean);
  const ranges = words.map((word): DealRange | undefined => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    if (Number(last) < Number(first)) throw new BadInput({ kind: 'list-backward', line, text: word });
    return Number(first) >= 1 && Number(last) <= LAST_DEAL ? [Number(first), Number(last)] : undefined;
  });
  return words.length > 0 && ranges.every((range) => range !== undefined) ? ranges : undefined;
}

const tidied = (text: string): string =>
  text
    .replace(/(?<=\d)[.'’\u00a0\u202f\u2009](?=\d{3}(?!\d))/g, '')
    .normalize('NFKC')
    .trim()
    .replace(ASIDE, '')
    .replace(LABEL, ' ')
    .replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(DASH, '-')
    .trim();

export function parseTableList(text: string): TableList {
  checkSize(text.length);
  if (text.includes('\0')) throw new BadInput({ kind: 'list-binary' });
  const lines = text.split(/\r\n?|\n/);
  const written = columnIn(lines) ?? plainEntries(lines);
  const filled = written.filter((entry) => /[^\s,;|"]/.test(entry.text));
  const entries = filled.map((entry) => ({
    ...entry,
    text: entry.isWon === false ? '' : tidied(entry.text),
  }));
  const hasThousands = marksThousands(entries);
  const read = entries.map((entry) => rangesIn(entry, hasThousands));
  const ranges = joinRanges(read.flatMap((each) => each ?? []));
  if (filled.length > 0 && !/\p{Nd}/u.test(text)) throw new BadInput({ kind: 'list-empty' });
  return {
    ranges,
    skipped: filled
      .filter((_, index) => !read[index])
      .map(({ line, text: words }) => ({ line, text: words.trim() })),
  };
}
