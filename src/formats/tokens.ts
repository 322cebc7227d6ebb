import { BadInput } from './bad-input';

/** A word of a line, and where it stands. */
export interface Token {
  readonly text: string;
  /** How many tabs, commas, semicolons or bars stand before it. */
  readonly field: number;
  readonly start: number;
  readonly end: number;
  /** What parts it from the word before. */
  readonly gap: string;
}

/** Freecell Solver writes 16 lines for each move when it shows the boards between them. */
const MOST_LINES = 50_000;
const WORD = /[^\s,;|"'`[\]()]+/g;
const FIELD_MARKS = /[\t,;|]/g;

/**
 * Splits text into lines, with no-break spaces, wide letters and invisible marks made plain. A sign that could
 * not be decoded is a dash where it stands alone or inside a foundation, and otherwise a space.
 */
export function plainLines(text: string): string[] {
  const lines = text
    .normalize('NFKC')
    .replace(/\p{Cf}|\uFE0E|\uFE0F|\0/gu, '')
    .replace(/(?<![^\s,;|"])\uFFFD{1,3}(?![^\s,;|"])|(?<=\b[CDHS])\uFFFD(?=(?:10|[\dATJQK])\b)/gi, (signs) =>
      '-'.repeat(signs.length),
    )
    .replaceAll('\uFFFD', ' ')
    .replace(/\b(10|[A1-9TJQK]) ([♠-♧❤])(?![\dAJQKT])/giu, '$1$2 ')
    .replace(/(?:\r{0,2}\n|\r)$/, '')
    .split(/\r{0,2}\n|[\r\u2028\u0085]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new BadInput({ kind: 'too-many-lines', most: MOST_LINES });
  return lines;
}

/** The words of a line that begin at or after the offset `from`. */
export function tokensOf(line: string, from = 0): Token[] {
  const text = line.slice(0, from).replace(/[^\t,;|]/g, ' ') + line.slice(from);
  let field = 0;
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const gap = text.slice(end, start);
    field += gap.match(FIELD_MARKS)?.length ?? 0;
    end = start + word.length;
    return { text: word, field, start, end, gap };
  });
}

export const isDash = (word: string): boolean => /^(?:[-–—−_.*]+|empty|none)$/i.test(word);
