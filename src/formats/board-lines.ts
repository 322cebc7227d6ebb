import { type Card, cardOf } from '../engine/card';
import { BadInput } from './bad-input';
import { parseCard, parseRank, parseSuit } from './card';
import { statesCells } from './rules';
import { isDash, type Token, tokensOf } from './tokens';

/** One place on a line: a card, or a dash or a heading that stands for none. */
export interface BoardEntry extends Token {
  readonly card: Card | null;
}

export interface BoardLine {
  readonly number: number;
  /**
   * `column` and `row` are labelled as such. An `item` of a list, and bare `cards`, may be either.
   * A `header` has a name or a rule for each column. `prose` is a title or a remark.
   */
  readonly kind: 'foundations' | 'cells' | 'column' | 'row' | 'item' | 'cards' | 'header' | 'blank' | 'prose';
  readonly entries: readonly BoardEntry[];
  /** Where its label ends, or else where its text begins. */
  readonly margin: number;
  /** The number in its label. */
  readonly place?: number;
}

const label = (name: RegExp): RegExp => new RegExp(String.raw`^[\s"|*•>-]*(?:${name.source})`, 'i');

const FOUNDATIONS = label(/(?:foundations?|founds?|homes?|home ?cells?)\b[\s"*]*[:=,;]?\**/);
const CELLS = label(/(?:free[ -]?cells|free(?:[ -]?cell)?(?=\s*:)|fc|cells|reserves?)\b[\s"*]*[:=,;]?\**/);
const LABELS = {
  column: label(
    /(?:cascade|column|col|pile|stack|tableau)\.? ?#?(?:\d{1,2}|[a-j](?=\s*:))?\b[ *]*[:.)=]?\**|[ct]\d{1,2}\s*[:.)]|:/,
  ),
  row: label(/row ?\d*\b[:.)]?/),
  item: /^[\s"]*(?:\|?\s*\d{1,2}\s*[:.)]|[•·‣◦>+|])/,
} as const;
/** A number with no mark after it. On one line alone, any but 1 is more likely a mistyped card. */
const BARE_NUMBER = /^[\s"|]*\d{1,2}(?![^\s",;|])/;
const SUIT_AND_RANK = /^(.)[-–—:=](10|.)$/u;
/** The cells and the foundations may share a line. */
const BEFORE_SECOND_LABEL = /(?<=:.{0,80}[\s,;|])(?=(?:foundations?|founds?|home|free ?cells|free)\s?:)/i;

const parseEntry = (word: string): Card | null | undefined => (isDash(word) ? null : parseCard(word));

/** The top card of a foundation that is written as `H-5`. */
function parseHeight(word: string): Card | null | undefined {
  const [, sign = '', height = ''] = SUIT_AND_RANK.exec(word) ?? [];
  const suit = parseSuit(sign);
  const rank = parseRank(height);
  if (suit === undefined) return undefined;
  return rank === undefined ? (height === '0' ? null : undefined) : cardOf(rank, suit);
}

const isHeight = ({ text }: Token): boolean => parseHeight(text) !== undefined;
const parseFoundation = (word: string) =>
  parseHeight(word) === undefined ? parseEntry(word) : parseHeight(word);
const hasEntry = (tokens: readonly Token[]): boolean =>
  tokens.some(({ text }) => parseEntry(text) !== undefined);

/** A title may hold a word such as "as", so a line is cards only when most of its words are, or many. */
function isMostlyCards(tokens: readonly Token[]): boolean {
  const read = tokens.filter(({ text }) => parseEntry(text) !== undefined && !/^\W{4,}$/.test(text));
  return read.length * 2 > tokens.length || read.filter(({ text }) => !isDash(text)).length >= 4;
}

/** The headings of a line that names the columns in order, or rules each off. */
function headingsOn(text: string, columns: number): Token[] | undefined {
  const tokens = tokensOf(text.replace(/(?<=\b(?:col|column|pile|cascade|stack)\.?) (?=\d)/gi, '_'));
  const isNamed = tokens.every((token, index) => token.text.replace(/^\D+/, '') === String(index + 1));
  const isRuled = tokens.every((token) => isDash(token.text.replaceAll(':', '')));
  return tokens.length === columns && (isNamed || isRuled) ? tokens : undefined;
}

function readLine(text: string, number: number, isNumbered: boolean, columns: number): BoardLine[] {
  const line = (kind: BoardLine['kind'], tokens: readonly Token[] = [], margin = 0, parse = parseEntry) => {
    const entries = tokens.map((token) => {
      const card = parse(token.text);
      if (card === undefined) throw new BadInput({ kind: 'not-a-card', line: number, text: token.text });
      return { ...token, card };
    });
    return { number, kind, entries, margin };
  };
  const after = (pattern: RegExp) => {
    const margin = pattern.exec(text)?.[0].trimEnd().length;
    return margin === undefined ? undefined : { margin, tokens: tokensOf(text, margin) };
  };
  const tokens = tokensOf(text);
  const indent = Math.max(text.search(/\S/), 0);
  if (tokens.length === 0) return [line('blank')];
  const headings = tokens.length >= columns && headingsOn(text, columns);
  if (headings) return [line('header', headings, indent, () => null)];

  const home = after(FOUNDATIONS);
  if (home && (hasEntry(home.tokens) || home.tokens.some(isHeight)))
    return [line('foundations', home.tokens, indent, parseFoundation)];
  const cells = after(CELLS);
  if (statesCells(text)) return [line('prose', [], indent)];
  // Freecell Solver's display has the cells and then the foundations, with no label.
  const top = cells ?? { tokens, margin: -1 };
  const heights = top.tokens.filter(isHeight);
  if (heights.length > 1 || (cells && hasEntry(cells.tokens)))
    return [
      line(
        'cells',
        top.tokens.filter((token) => !isHeight(token)),
        top.margin,
      ),
      line('foundations', heights, indent, parseHeight),
    ];

  for (const kind of ['column', 'row', 'item'] as const) {
    const rest = after(LABELS[kind]) ?? (kind === 'item' && isNumbered ? after(BARE_NUMBER) : undefined);
    if (!rest) continue;
    const isCards =
      kind === 'item' ? isMostlyCards(rest.tokens) : hasEntry(rest.tokens) || /^\s*:/.test(text);
    if (isCards || rest.tokens.length === 0) {
      const [place] = text.slice(0, rest.margin).match(/\d+/)?.map(Number) ?? [];
      return [{ ...line(kind, rest.tokens, rest.margin), place }];
    }
  }
  return [isMostlyCards(tokens) ? line('cards', tokens, indent) : line('prose', [], indent)];
}

/** Where the columns have a heading of their own, so may the cells and foundations, with their cards on the next line. */
function underHeadings(lines: readonly string[]): readonly string[] {
  const isHeading = (text: string) => /^\W*(?:tableau|columns|cascades)\W*$/i.test(text);
  if (lines.filter(isHeading).length !== 1) return lines;
  const end = lines.findIndex(isHeading);
  const isBare = (text = '') =>
    [FOUNDATIONS, CELLS].some((name) => name.test(text) && text.replace(name, '').trim() === '');
  return lines.map((text, index) => {
    if (index === end) return '#';
    return index < end && isBare(lines[index - 1]) && !text.includes(':')
      ? `${lines[index - 1]} ${text}`
      : text;
  });
}

export function readLines(written: readonly string[], columns: number): BoardLine[] {
  const lines = underHeadings(written);
  const hasNumber = (text: string) => BARE_NUMBER.test(text) && isMostlyCards(tokensOf(text).slice(1));
  const numbered = lines.filter(hasNumber);
  const isNumbered = numbered.length > 1 || numbered.some((text) => /^\W*1\b/.test(text));
  return lines.flatMap((text, index) =>
    text.split(BEFORE_SECOND_LABEL).flatMap((part) => readLine(part, index + 1, isNumbered, columns)),
  );
}

export const cardsIn = (entries: readonly BoardEntry[]): Card[] =>
  entries.flatMap(({ card }) => (card === null ? [] : [card]));

export const cardsOn = (line: BoardLine): Card[] => cardsIn(line.entries);

export const holdsTableau = (line: BoardLine): boolean =>
  line.kind === 'column' || (['row', 'item', 'cards'].includes(line.kind) && cardsOn(line).length > 0);

export const spanOf = (lines: readonly BoardLine[]): { first: number; last: number } => ({
  first: lines[0]?.number ?? 0,
  last: lines.at(-1)?.number ?? 0,
});
