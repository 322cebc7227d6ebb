import { FIRST_CELL, PILE_IDS } from '../engine/pile';
import { parseCard } from './card';
import { MOVE, parseMove, splitMoves } from './notation';

/** The ways to find the moves in a text. */
export interface WordLists {
  /** These pass over only what is plainly no move, so a mistyped one stays in its place. */
  readonly careful: readonly (readonly string[])[];
  /** Each careful list, with every line of prose between its moves as one more word. */
  readonly withProse: readonly (readonly string[])[];
  /** These pass over any word that is no move. Only a win can show that nothing was lost. */
  readonly loose: readonly (readonly string[])[];
}

const MOVES = new RegExp(MOVE, 'giy');
const REMARK = /\([^()]*\)|\/\/.*|(?:^|\s)#(?!\d).*|\s[-–—]+\s+\p{L}{3}.*/gu;
const BRACKETED = /\[[^[\]]*\]|\{[^{}]*\}/g;
const BOARD_LINE = /^\s*(?::|(?:foundations?|free ?cells)\s*:)/i;
/** How Freecell Solver writes a move between two boards. */
const LABELLED_MOVE = /^Move: /;
/** How it writes one in words, counting piles from 0. */
const SPOKEN_MOVE =
  /^Move (?:a card|(\d+) cards) from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)/;
const PARTED_MOVE = /(?<![\w-])(10|[1-9a-gk]) ?(?:-+>?|[→>]| to ) ?(10|[1-9a-hk])(?![\w-])/gi;
const MOVE_IN_FIELDS = /^(\d+[\t,;])?(10|[1-9a-gk])[\t,;](10|[1-9a-hk])\s*$/i;
const TIME = /\b\d{1,2}(?::[0-5]\d){1,2}(?=\s*(?:[ap]m)?\W*$)/i;
const TITLE_WORD = /^(?:deal|game|table|freecell|no|easy|hard)$/i;

/** A label and the number that ends its line, such as `Attempt: 44`. */
const LAST_NUMBER = /(?<!\p{L})(\p{L}+)\.?\s*:\s*\d+\s*$/u;
const LABELLED_NUMBER = /(?<=\p{L}\.?\s?:)\s*\d+(?!\w)/gu;

const isMove = (word: string): boolean => parseMove(word) !== undefined;
const isNumber = (word: string): boolean => /^\d+$/.test(word);
const isMixed = (word: string): boolean => /\d/.test(word) && /[a-hk]/i.test(word);
const leadingMoves = (word: string): string[] => word.match(MOVES) ?? [];

/** Two characters with a digit among them are meant as a move, even if they are none. So is a string of moves. */
const looksLikeMove = (word: string): boolean =>
  isMove(word) || /^(\d\w|\w\d)(v\w)?$/i.test(word) || (isMixed(word) && leadingMoves(word).length > 1);

/** Moves with no spaces between them. Digits alone are a number, and letters alone a word. */
function apart(word: string): string[] {
  const moves = isMixed(word) ? leadingMoves(word) : [];
  const rest = word.slice(moves.join('').length);
  return moves.length > 1 ? [...moves, ...(rest ? [rest] : [])] : [word];
}

function spokenMove(line: string): string | undefined {
  const [all, cards = '1', ...piles] = SPOKEN_MOVE.exec(line) ?? [];
  const name = (kind?: string, index?: string) =>
    kind ? PILE_IDS[(kind === 'stack' ? 0 : FIRST_CELL) + Number(index)] : 'h';
  return all && `${name(piles[0], piles[1])}${name(piles[2], piles[3])}v${Number(cards).toString(16)}`;
}

/** The words of a line, without its label, its remarks and any numbering that has a mark. */
function wordsOn(line: string): string[] {
  if (BOARD_LINE.test(line)) return [];
  // Brackets may also hold the moves themselves, as in JSON.
  const isList = (text: string) => text.match(/\w+/g)?.every(looksLikeMove) || text.includes('"');
  const joined =
    spokenMove(line) ??
    line.replace(TIME, ' ').replace(MOVE_IN_FIELDS, '$1$2$3').replace(PARTED_MOVE, '$1$2');
  const bare = joined.replace(REMARK, ' ').replace(BRACKETED, (text) => (isList(text) ? text : ' '));
  const unlabelled = bare.slice(bare.lastIndexOf(':') + 1).replace(/(?<!\w)\d+[.)](?=\s+\S|\w\w)/g, ' ');
  return splitMoves(unlabelled.replace(/["'`[\]{}.|!?*•>]|(?<!\S)[-–—]+(?!\S)/g, ' ')).flatMap(apart);
}

/** A title or a footer has few moves, and a line of a board has cards that are none. */
function holdsMoves(words: readonly string[]): boolean {
  const isBoard = words.every((word) => parseCard(word) !== undefined) && !words.every(looksLikeMove);
  const opens = words
    .slice(0, isNumber(words[0] ?? '') ? 2 : 1)
    .some((word) => isMove(word) && isMixed(word));
  return !isBoard && (opens || words.filter(looksLikeMove).length * 2 > words.length);
}

/** Without the words before the first move, such as `#617 A. Player` or `Game 24`. */
function untitled(words: readonly string[]): readonly string[] {
  const isTitled = /^(?:#\d+|\d{3,}|\p{L}{3,})$/u.test(words[0] ?? '') && !looksLikeMove(words[0]);
  const first = words.findIndex(
    (word, index) => looksLikeMove(word) && !(isNumber(word) && TITLE_WORD.test(words[index - 1] ?? '')),
  );
  if (!isTitled) return words;
  // A number that ends a sentence is no move.
  return first < 0 || (words.slice(first).every(isNumber) && words.length - first < 3)
    ? []
    : words.slice(first);
}

/** The moves on a line, after any title. A line of prose has none. */
export function movesOn(line: string): readonly string[] {
  const words = untitled(wordsOn(line));
  return holdsMoves(words) ? words : [];
}

/** The lines as they are, and without each kind of bare numbering that they may have. */
function unnumbered(lines: readonly (readonly string[])[]): (readonly (readonly string[])[])[] {
  const counts = (words: readonly string[]) =>
    Number(words[0]) <= 1 &&
    words.every((word, index) => isNumber(word) && (index === 0 || Number(word) > Number(words[index - 1])));
  const numbered = lines.filter((words) => words.length > 1 && isNumber(words[0]) && looksLikeMove(words[1]));
  const all = lines
    .filter(
      (words) => words.some(looksLikeMove) && words.every((word) => isNumber(word) || looksLikeMove(word)),
    )
    .flat();
  const everyOther = (parity: number) => all.filter((_, index) => index % 2 === parity);
  const first = numbered.find(([word]) => Number(word) <= 1) ?? numbered[0];
  // A numbered line with no move stays in, so that it can be pointed out.
  const counted = lines
    .slice(lines.indexOf(first), lines.lastIndexOf(numbered[numbered.length - 1]) + 1)
    .filter((words) => words.length > 1 && isNumber(words[0]));
  return [
    ...(counts(counted.map(([word]) => word)) ? [counted.map((words) => words.slice(1))] : []),
    ...[0, 1].flatMap((parity) => (counts(everyOther(parity)) ? [[everyOther(1 - parity)]] : [])),
    lines,
  ];
}

/** A title's last number is no move, unless other lines have the same label. */
function withoutTitleNumbers(lines: readonly string[]): string[] {
  const labels = lines.map((line) => LAST_NUMBER.exec(line)?.[1]);
  const uses = new Map<string | undefined, number>();
  for (const label of labels) uses.set(label, (uses.get(label) ?? 0) + 1);
  const firstMoves = lines.findIndex((line, index) => !labels[index] && movesOn(line).length > 0);
  const isTitle = (index: number) => index < firstMoves && !!labels[index] && uses.get(labels[index]) === 1;
  return lines.map((line, index) => (isTitle(index) ? '' : line));
}

export function wordListsOf(text: readonly string[]): WordLists {
  const labelled = text.filter((line) => LABELLED_MOVE.test(line) || SPOKEN_MOVE.test(line));
  const variants = unnumbered((labelled.length > 0 ? labelled : withoutTitleNumbers(text)).map(wordsOn));
  // A number after a label may be a move or not, wherever it stands.
  const unnumberedLabels = text.map((line) => line.replace(LABELLED_NUMBER, ' '));
  const eitherWay = unnumberedLabels.some((line, index) => line !== text[index])
    ? [text, unnumberedLabels]
    : [];
  const upToProse = (words: readonly string[]) =>
    words.slice(
      0,
      [...words, ''].findIndex((word) => !isMove(word)),
    );
  const distinct = (lists: (readonly string[])[]) => [
    ...new Map(lists.map((list) => [list.join(), list])).values(),
  ];
  const moveLines = variants.map(linesOfMoves);
  return {
    careful: moveLines.map((lines) => lines.flat()),
    withProse: variants.map(wordsWithProse),
    loose: distinct([
      ...[...moveLines, ...variants].map((lines) => lines.flatMap(upToProse)),
      ...moveLines.map((lines) => lines.flat().filter(isMove)),
      // Some solvers follow each move with the cards that it moves.
      ...variants
        .filter((lines) => !linesOfMoves(lines).flat().every(isMove))
        .map((lines) => lines.flatMap((words) => words.find(isMove) ?? [])),
      ...eitherWay.map((lines) => linesOfMoves(lines.map(wordsOn)).flat()),
    ]),
  };
}

/** The moves on each line. A title is passed over, and a line of prose has none. */
function movesByLine(lines: readonly (readonly string[])[]): (readonly string[])[] {
  const first = lines.findIndex((words) => holdsMoves(untitled(words)));
  return lines
    .map((words, index) => (index <= first || !holdsMoves(words) ? untitled(words) : words))
    .map((words) => (holdsMoves(words) ? words : []));
}

const linesOfMoves = (lines: readonly (readonly string[])[]): (readonly string[])[] =>
  movesByLine(lines).filter(({ length }) => length > 0);

function wordsWithProse(lines: readonly (readonly string[])[]): string[] {
  const moves = movesByLine(lines);
  const first = moves.findIndex(({ length }) => length > 0);
  return lines.flatMap((words, index) =>
    moves[index].length > 0 || index < first || words.length === 0 ? moves[index] : words.join(' '),
  );
}
