import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { BadInput, checkSize, orBadInput } from './bad-input';
import { parseBoard } from './board';
import { plainLines } from './board-lines';
import { parseCard } from './card';
import { parseDealNumber } from './deal-number';
import { parseMove } from './notation';
import { movesOn, readSolution, type Solution } from './solution';

export interface Pasted {
  readonly start: Position;
  readonly number?: number;
  readonly solution?: Solution;
}

const NUMBER =
  /^\s*(\d[\d,]*)(?=\s|$)|(?:#|\b(?:deal|game|table|freecell|easy|hard|no)\b)[\s"#.:=]*(\d[\d,]*\d|\d)/i;
/** A board, with its titles and empty lines, ends within this many lines. */
const LONGEST_BOARD = 60;
/** A deal's number stands within this many characters of the start of its line. */
const LONGEST_TITLE = 200;

/** Words such as `2h` are both a card and a move, so only the others tell the two apart. */
const isPlainlyMoves = (line: string): boolean =>
  movesOn(line).some((word) => parseMove(word) && parseCard(word) === undefined);
const plainCardsIn = (text: string): number =>
  text.split(/[\s,;|"]+/).filter((word) => parseCard(word) !== undefined && !parseMove(word)).length;

/** A board or a deal number, and after it perhaps a solution. */
export function parsePaste(text: string): Pasted {
  checkSize(text.length);
  const lines = plainLines(text);
  const isBoard = plainCardsIn(text) > 1;
  const { rest, ...table } = isBoard ? splitBoard(lines) : splitNumber(lines);
  const hasMoves = rest.some((line) => movesOn(line).length > 0);
  return { ...table, solution: hasMoves ? readSolution(table.start, rest.join('\n')) : undefined };
}

function splitNumber(lines: readonly string[]): { start: Position; number: number; rest: string[] } {
  const index = lines.findIndex((line) => NUMBER.test(line.slice(0, LONGEST_TITLE)));
  const match = NUMBER.exec(lines[index]?.slice(0, LONGEST_TITLE) ?? '');
  if (!match) throw new BadInput({ kind: 'no-table' });
  const number = parseDealNumber(match[1] ?? match[2]);
  const rest = [lines[index].slice(match.index + match[0].length), ...lines.slice(index + 1)];
  return {
    start: deal(number, /\bhard\b|cells: ?3/i.test(lines.slice(0, index + 1).join()) ? 3 : 4),
    number,
    rest,
  };
}

function splitBoard(lines: readonly string[]): { start: Position; rest: string[] } {
  const firstCard = lines.findIndex((line) => plainCardsIn(line) > 0);
  const found = lines.findIndex((line, index) => index > firstCard && isPlainlyMoves(line));
  const end = found < 0 ? lines.length : found;
  const boardUpTo = (count: number) => orBadInput(() => parseBoard(`${lines.slice(0, count).join('\n')}\n`));
  const whole = boardUpTo(end);
  if (!(whole instanceof BadInput)) return { start: whole, rest: lines.slice(end) };
  // The solution's first lines may look like cards, so the board may end sooner.
  for (
    let count = Math.min(end - 1, LONGEST_BOARD);
    count > firstCard && movesOn(lines[count]).length > 0;
    count--
  ) {
    const start = boardUpTo(count);
    if (!(start instanceof BadInput)) return { start, rest: lines.slice(count) };
  }
  throw whole;
}
