import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { BadInput, checkSize, orBadInput } from './bad-input';
import { parseBoard } from './board';
import { inUsualSpelling } from './board-spellings';
import { parseCard } from './card';
import { movesOn } from './move-words';
import { parseMove } from './notation';
import { refuseOwnDeals, refuseSavedGame, withCountsMarked } from './other-programs';
import { titlesIn } from './paste-title';
import { chosenRules } from './rules';
import { readSolution, type Solution } from './solution';
import { plainLines, tokensOf } from './tokens';

export interface Pasted {
  readonly start: Position;
  readonly number?: number;
  readonly solution?: Solution;
}

/** A board, with its titles and empty lines, ends within this many lines. */
const LONGEST_BOARD = 60;
/** So many rival numbers are tried against the moves. */
const MOST_TITLES = 6;

/** Words such as `2h` are both a card and a move, so only the others tell the two apart. */
const isPlainlyMoves = (line: string): boolean =>
  movesOn(line).some((word) => parseMove(word) && parseCard(word) === undefined) && plainCardsOn(line) === 0;
const plainCardsOn = (line: string): number =>
  tokensOf(line).filter(({ text }) => parseCard(text) !== undefined && !parseMove(text)).length;

/** The solution that some lines hold, if they hold any moves. */
export const solutionIn = (start: Position, lines: readonly string[]): Solution | undefined =>
  lines.some((line) => movesOn(line).length > 0) ? readSolution(start, lines.join('\n')) : undefined;

/** A board or a deal number, and after it perhaps a solution. */
export function parsePaste(text: string): Pasted {
  checkSize(text.length);
  refuseSavedGame(text);
  const lines = withCountsMarked(inUsualSpelling(plainLines(text)));
  // "As hard as it gets" has two aces of spades.
  const cards = lines.reduce(
    (sum, line) => sum + plainCardsOn(line.replace(/\b[Aa][sdh]\b|\b\d+s\b/g, '')),
    0,
  );
  const isBoard = cards > 1 || /\bfoundations?: *\w-/i.test(text);
  if (!isBoard) return pastedNumber(lines);
  const { start, rest } = splitBoard(lines);
  return { start, solution: solutionIn(start, rest) };
}

/** Of two numbers in a title, the moves may tell which is the table. */
function pastedNumber(lines: readonly string[]): Pasted {
  refuseOwnDeals(lines.filter((line) => movesOn(line).length < 2).join('\n'));
  const titles = titlesIn(lines).filter(
    (title, index, all) => all.findIndex(({ number }) => number === title.number) === index,
  );
  const all = titles.slice(0, MOST_TITLES).map(({ number, choice, rest }) => {
    const start = deal(number, chosenRules(choice));
    return { start, number, solution: solutionIn(start, rest) };
  });
  const fitting = all.filter(({ solution }) => solution && !solution.fault);
  const [chosen] = [all, fitting, fitting.filter(({ solution }) => solution?.isWin)].filter(
    ({ length }) => length === 1,
  );
  if (chosen) return chosen[0];
  throw new BadInput({ kind: 'two-numbers', first: String(all[0].number), second: String(all[1].number) });
}

function splitBoard(lines: readonly string[]): { start: Position; rest: string[] } {
  const firstCard = lines.findIndex((line) => plainCardsOn(line) > 0);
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
  // A mistyped card or a line's number may look like a move, so the board may also end later.
  const { fault } = whole;
  const isMissing = (word: string) =>
    fault.kind === 'missing' && fault.missing.includes(parseCard(word) ?? -1);
  const last = lines.slice(0, LONGEST_BOARD).findLastIndex((line) => {
    const tokens = tokensOf(line);
    return tokens.filter(({ text }) => isMissing(text)).length * 2 >= Math.max(tokens.length, 1);
  });
  const longer = last < end ? whole : boardUpTo(last + 1);
  if (longer instanceof BadInput) throw longer;
  return { start: longer, rest: lines.slice(last + 1) };
}
