import { type Card, cardOf } from '../engine/card';
import { BadInput } from './bad-input';
import { parseCard, parseRank, parseSuit } from './card';

/** One place on a line: a card, or a dash that stands for none. */
export interface Entry {
  readonly card: Card | null;
  /** Its tab- or comma-separated field, and its offset in characters. Rows with gaps need them. */
  readonly field: number;
  readonly offset: number;
}

export interface BoardLine {
  readonly number: number;
  /** `column` is marked as one, while `cards` may be a column or a row. `prose` is a title or a heading. */
  readonly kind: 'foundations' | 'cells' | 'column' | 'cards' | 'blank' | 'prose';
  readonly entries: readonly Entry[];
  /** Set by a line such as `Cells: 3`. */
  readonly cellCount?: number;
}

const FOUNDATIONS = /^[\s"]*(?:foundations?|founds?|homes?|home ?cells?)\b[\s"]*[:=,;]?/i;
const CELLS = /^[\s"]*(?:free[ -]?cells|free[ -]?cell(?=\s*:)|fc|cells|reserves?)\b[\s"]*[:=,;]?/i;
const COLUMN_LABEL =
  /^[\s"]*(?:(?:cascade|column|col|pile|stack|tableau)\.? ?#?\d?\b\s*[:.)=]?|[ct]?\d\s*[:.)]|:)/i;
const ROW_LABEL = /^[\s"]*(?:row ?\d+\b[:.)]?|\d+(?=[\s",;]+\w\w))/i;
const DASH = /^(?:[-–—_.*]+|empty|none)$/i;
const WORD = /[^\s,;|"'`[\]()]+/g;
const SUIT_AND_RANK = /^(.)[-:=](10|.)$/u;

/** Splits text into lines, with no-break spaces, unreadable signs, wide letters and invisible marks made plain. */
export const plainLines = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}|\uFE0E|\uFE0F|\0/gu, '')
    .replaceAll('\uFFFD', ' ')
    .replace(/(?:\r{0,2}\n|\r)$/, '')
    .split(/\r{0,2}\n|[\r\u2028\u0085]/);

function wordsOf(text: string): { text: string; field: number; offset: number }[] {
  let [field, end] = [0, 0];
  const joined = text.replace(/\b(10|[A2-9TJQK]) ([♠-♧❤])(?![\dAJQKT])/giu, '$1$2 ');
  return Array.from(joined.matchAll(WORD), (match) => {
    field += joined.slice(end, match.index).replace(/[^\t,;|]/g, '').length;
    end = match.index + match[0].length;
    return { text: match[0], field, offset: match.index };
  });
}

const parseEntry = (word: string): Card | null | undefined => (DASH.test(word) ? null : parseCard(word));

/** The top card of a foundation, written as `H-5` or as the card itself. */
function parseFoundation(word: string): Card | null | undefined {
  const [, sign = '', height = ''] = SUIT_AND_RANK.exec(word) ?? [];
  const suit = parseSuit(sign);
  if (suit === undefined) return parseEntry(word);
  const rank = height === '1' ? 1 : parseRank(height);
  if (rank !== undefined) return cardOf(rank, suit);
  return height === '0' ? null : undefined;
}

function entriesOf(text: string, number: number, parse = parseEntry): Entry[] {
  return wordsOf(text).map(({ text: word, field, offset }) => {
    const card = parse(word);
    if (card === undefined) throw new BadInput({ kind: 'not-a-card', line: number, text: word });
    return { card, field, offset };
  });
}

/** A title may hold a word such as "as", so a line is cards only when most of its words are, or many. */
function isMostlyCards(text: string, parse = parseEntry): boolean {
  const words = wordsOf(text);
  const read = words.filter((word) => parse(word.text) !== undefined && !/^[-–—_.*]{4,}$/.test(word.text));
  return read.length * 2 > words.length || read.filter((word) => !DASH.test(word.text)).length >= 4;
}

export function readLine(text: string, number: number): BoardLine {
  const line = (kind: BoardLine['kind'], entries: Entry[] = []) => ({ number, kind, entries });
  const after = (label: RegExp) => (label.test(text) ? text.replace(label, '') : undefined);
  const isBare = (rest: string) => wordsOf(rest).length === 0;
  const hasCard = (rest: string, parse = parseEntry) =>
    wordsOf(rest).some((word) => parse(word.text) !== undefined);
  if (isBare(text)) return line('blank');

  const foundations = after(FOUNDATIONS);
  if (foundations !== undefined && hasCard(foundations, parseFoundation)) {
    return line('foundations', entriesOf(foundations, number, parseFoundation));
  }
  const cells = after(CELLS);
  if (cells !== undefined && /^\W*\d+\W*$/.test(cells) && !hasCard(cells)) {
    return { ...line('prose'), cellCount: Number(cells.replace(/\D/g, '')) };
  }
  if (cells !== undefined && hasCard(cells)) return line('cells', entriesOf(cells, number));

  const column = after(COLUMN_LABEL);
  if (column !== undefined && (isBare(column) || hasCard(column) || /^\s*:/.test(text))) {
    return line('column', entriesOf(column, number));
  }
  const cards = after(ROW_LABEL) ?? text;
  return isMostlyCards(cards) ? line('cards', entriesOf(cards, number)) : line('prose');
}

export const cardsOn = (line: BoardLine): Card[] =>
  line.entries.flatMap(({ card }) => (card === null ? [] : [card]));
