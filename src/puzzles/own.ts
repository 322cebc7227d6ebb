// Puzzles from the player's own lost games.
import { BadInput, orBadInput } from '../formats/bad-input';
import { parseBoard } from '../formats/board';
import { replay } from '../formats/notation';
import { itemsOfKind, type Mistake, type OtherItems } from '../record/other-items';
import { ownKey, type Puzzle } from './puzzle';

export const DAYS_AWAY = 3;
const DAY_MS = 86_400_000;

export const mistakeId = (game: string): string => `mistake/${game}`;

/** Nothing where the game had no fatal move, or the record is damaged. */
export function ownPuzzle({ game, table, found }: Mistake): Puzzle | undefined {
  const start = found && orBadInput(() => parseBoard(found.board));
  if (!found || !start || start instanceof BadInput) return undefined;
  const [[fatal], solution] = [found.fatal, found.saving].map((word) => replay(start, [word]).moves);
  if (!fatal || solution.length === 0) return undefined;
  return { start, goal: { kind: 'alive' }, limit: 1, solution, source: { kind: 'own', game, table, fatal } };
}

/** Those not yet solved at the first try of a sitting, the latest first. One that was tried `waits` some days. */
export function openMistakes(otherItems: OtherItems, now: number): { due: Mistake[]; waiting: Mistake[] } {
  const tries = itemsOfKind(otherItems, 'try');
  const solved = new Set(tries.filter(({ outcome }) => outcome === 'solved').map(({ puzzle }) => puzzle));
  const lastTried = new Map(tries.map(({ puzzle, at }) => [puzzle, at]));
  const open = itemsOfKind(otherItems, 'mistake')
    .filter(({ game, found }) => found && !solved.has(ownKey(game)))
    .reverse();
  const waits = ({ game }: Mistake) =>
    Math.abs(now - (lastTried.get(ownKey(game)) ?? 0)) < DAYS_AWAY * DAY_MS;
  return { due: open.filter((each) => !waits(each)), waiting: open.filter(waits) };
}
