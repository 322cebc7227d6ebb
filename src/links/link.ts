import { BadInput, checkSize, orBadInput } from '../formats/bad-input';
import { parseBoard } from '../formats/board';
import { parseDate } from '../formats/date';
import { parseDealNumber } from '../formats/deal-number';
import type { CodeKind } from '../formats/link-code';
import { splitMoves } from '../formats/notation';
import { chosenRules, parseCells, parseGame } from '../formats/rules';
import { parseLesson, parsePuzzleNumber, parseTheme } from '../puzzles/numbers';
import type { PuzzleChoice, PuzzleRequest } from '../puzzles/puzzle';
import { KINDS, seriesOf, WAYS_IN } from '../record/table';
import type { AnyRequest, TableChoice, TableRequest } from '../tables/request';
import { MOST_MOVES, parseUndone } from './undone-lines';

function decode(value: string): string {
  try {
    return decodeURIComponent(value.replaceAll('+', ' '));
  } catch {
    throw new BadInput({ kind: 'garbled-link', text: value.slice(-12) });
  }
}

/** What ends a sentence around a link. A browser escapes the quotes and the marks that are not ASCII. */
const MARKS = [...`.,;!?)]}>'"*’”»…。、，！？）」`];
const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{', '>': '<' };

const spellingsOf = (mark: string): string[] => [mark, encodeURIComponent(mark)];

/** A chat or a mail program may take the punctuation after a link for a part of it. */
function withoutPunctuation(fragment: string): string {
  // A board may close a bracket of its own.
  const isOwn = (mark: string) =>
    mark in OPENERS && spellingsOf(OPENERS[mark]).some((opener) => fragment.includes(opener));
  const marks = MARKS.filter((mark) => !isOwn(mark)).flatMap(spellingsOf);
  let end = fragment.length;
  for (;;) {
    const mark = marks.find((each) => fragment.endsWith(each, end));
    if (!mark) return fragment.slice(0, end);
    end -= mark.length;
  }
}

function fieldsOf(fragment: string): Map<string, string> {
  const pairs = withoutPunctuation(fragment).replace(/^#/, '').split('&');
  return new Map(pairs.map((pair) => [pair.split('=', 1)[0].toLowerCase(), pair.replace(/^[^=]*=?/, '')]));
}

const MODES = [...KINDS, ...WAYS_IN, 'ladder', 'puzzle'] as const;

function parseMode(text: string): (typeof MODES)[number] {
  const mode = MODES.find((name) => name === text.trim().toLowerCase());
  if (mode) return mode;
  throw new BadInput({ kind: 'no-such-mode', text, modes: MODES });
}

type Read = <T>(name: string, parse: (text: string) => T) => T | undefined;

function puzzleIn(read: Read): PuzzleChoice | undefined {
  const number = read('puzzle', parsePuzzleNumber);
  const lesson = read('lesson', parseLesson);
  if (number) return { by: 'number', number };
  if (lesson) return { by: 'lesson', lesson, step: 1 };
  if (read('mode', parseMode) !== 'puzzle') return undefined;
  const day = read('date', (text) => ({
    date: text.toLowerCase() === 'today' ? undefined : parseDate(text),
  }));
  return day ? { by: 'day', ...day } : { by: 'rating', theme: read('theme', parseTheme) };
}

export const isPrivateLink = (fragment: string): boolean => fieldsOf(fragment).has('private');

export const languageOfLink = (fragment: string): string | undefined => fieldsOf(fragment).get('lang');

/** The field of a link that holds each kind of code. */
export const CODE_FIELDS = { devices: 'link', circle: 'circle' } as const satisfies Record<CodeKind, string>;

export const codeLink = (kind: CodeKind, code: string): string => `#${CODE_FIELDS[kind]}=${code}`;

/** The code that a link offers, as it is written there. */
export function codeOfLink(kind: CodeKind, fragment: string): string | undefined {
  const value = fieldsOf(fragment).get(CODE_FIELDS[kind]);
  return value === undefined ? undefined : decode(value);
}

/** The screen that a link asks for, out of `names`. */
export function screenOfLink<Name extends string>(
  fragment: string,
  names: readonly Name[],
): Name | undefined {
  const value = fieldsOf(fragment).get('screen');
  if (value === undefined) return undefined;
  const text = decode(value);
  const name = names.find((each) => each === text.trim().toLowerCase());
  if (name) return name;
  throw new BadInput({ kind: 'no-such-screen', text, screens: names });
}

/** The table or the puzzle that a URL fragment asks for, if it asks for one. */
export function parseLink(fragment: string): AnyRequest | undefined {
  checkSize(fragment.length);
  const fields = fieldsOf(fragment);
  const use = (['challenge', 'continue'] as const).find((name) => fields.has(name));
  if (!use) return openLink(fields);
  const plain = orBadInput(() => openLink(fields));
  const table = plain instanceof BadInput || plain?.use === 'puzzle' ? undefined : plain?.table;
  return { use, sealed: fields.get(use) ?? '', table };
}

function openLink(fields: Map<string, string>): TableRequest | PuzzleRequest | undefined {
  const read: Read = (name, parse) => {
    const value = fields.get(name);
    return value === undefined ? undefined : parse(decode(value));
  };
  const puzzle = puzzleIn(read);
  if (puzzle) return { use: 'puzzle', choice: puzzle };
  const kind = read('mode', parseMode);
  const game = read('game', parseGame);
  const cells = read('cells', parseCells);
  const choice = {
    game,
    cells: cells ?? (kind === 'hard' && (game ?? 'freecell') === 'freecell' ? 3 : undefined),
  };
  const board = read('board', (text) => parseBoard(text, choice));
  const deal = read('deal', parseDealNumber);
  const moves = read('moves', splitMoves);
  if (moves && moves.length > MOST_MOVES) throw new BadInput({ kind: 'too-many-moves', most: MOST_MOVES });
  const undone = read('undone', (text) => parseUndone(text, moves?.length ?? 0));
  const date = read('date', parseDate);
  const use = fields.has('review') ? 'review' : fields.has('replay') ? 'replay' : 'link';
  const request = (table: TableChoice): TableRequest => ({
    use,
    table,
    moves: moves ?? [],
    ...(undone && { undone }),
  });
  // A board from a link is practice, whatever its mode says.
  if (board) return request({ by: 'board', kind: 'board', start: board });
  const series = seriesOf(chosenRules(choice));
  const isClassic = series.kind === 'classic';
  if (deal && isClassic && kind === 'tour') return request({ by: 'number', ...series, deal, via: kind });
  if (deal) return request({ by: 'number', ...(isClassic && kind === 'easy' ? { kind } : series), deal });
  if (series.kind !== 'variant' && (kind === 'evening' || date)) return request({ by: 'evening', date });
  if (moves) throw new BadInput({ kind: 'moves-without-table' });
  if (isClassic && (kind === 'tour' || kind === 'rated' || kind === 'ladder'))
    return { use: 'link', table: { by: kind }, moves: [] };
  if (isClassic && (kind === 'medium' || kind === 'tough' || kind === 'expert'))
    return { use: 'link', table: { by: 'grade', grade: kind }, moves: [] };
  if (isClassic && (kind === 'easy' || kind === 'shuffle'))
    return { use: 'link', table: { by: 'lot', kind }, moves: [] };
  return kind || game || cells !== undefined
    ? { use: 'link', table: { by: 'lot', ...series }, moves: [] }
    : undefined;
}
