import { CLASSIC } from '../engine/rules';
import type { Book, Summary } from './book';
import { dayNumber } from './evening';
import { CLASSIC_DEALS, isKnownLost } from './known-deals';
import { ledgerOf, rulesAt } from './table';

/** Two devices' clocks may differ by this much and both be believed. */
const CLOCK_SLACK_MS = 600_000;

export const isWin = ({ result }: Summary): boolean => result.outcome === 'won';

/** Only a win with no move of the solver's can set a record. */
export const isOwnWin = (game: Summary): boolean => isWin(game) && game.result.solverMoves === 0;

/** The games that count, oldest first. One dated after `now` would stay the latest and pin the streak, so it comes first. */
export function resultsOf(book: Book, now: number): Summary[] {
  const dateOf = ({ result: { at } }: Summary) => (at > now + CLOCK_SLACK_MS ? -1 / at : at);
  return [...book.games.values()]
    .filter(({ isPractice }) => !isPractice)
    .sort((a, b) => dateOf(a) - dateOf(b) || (a.id < b.id ? -1 : 1));
}

export const inLedger = (results: readonly Summary[], ledger: string): Summary[] =>
  results.filter(({ table }) => ledgerOf(table) === ledger);

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export function winStreak(results: readonly Summary[]): Streak {
  let [current, best] = [0, 0];
  for (const game of results) {
    current = isWin(game) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** The dates whose evening table was won. A win belongs to its table's date, whenever it came. */
export const eveningsWon = (results: readonly Summary[]): Set<string> =>
  new Set(results.flatMap((game) => (game.table.kind === 'evening' && isWin(game) ? [game.table.date] : [])));

/** Evenings won on consecutive dates. Tonight's is not missed until it is over. */
function eveningStreak(results: readonly Summary[], today: string): Streak {
  const runs = new Map<number, number>();
  for (const day of [...eveningsWon(results)].sort().map(dayNumber))
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const current = runs.get(dayNumber(today)) ?? runs.get(dayNumber(today) - 1) ?? 0;
  return { current, best: Math.max(0, ...runs.values()) };
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly clean: number;
  readonly streak: Streak;
  readonly fastest?: Summary;
  readonly shortest?: Summary;
  readonly medianTime?: number;
}

/** `results` are all of one ledger. */
export function statisticsOf(results: readonly Summary[], today: string): Statistics {
  const wins = results.filter(isWin).sort((a, b) => a.result.time - b.result.time);
  const own = wins.filter(isOwnWin);
  const timeAt = (index: number) => wins[index].result.time;
  return {
    played: results.length,
    won: wins.length,
    clean: wins.filter(({ result }) => result.isClean).length,
    streak: results[0]?.table.kind === 'evening' ? eveningStreak(results, today) : winStreak(results),
    fastest: own[0],
    shortest: own.reduce((best, game) => (game.result.moves < best.result.moves ? game : best), own[0]),
    medianTime: wins.length > 0 ? (timeAt((wins.length - 1) >> 1) + timeAt(wins.length >> 1)) / 2 : undefined,
  };
}

/** How many of the 32,000 were won with four cells, and the lowest that is still to win. */
export function progressOf(results: readonly Summary[]): { solved: number; next?: number } {
  const solved = new Set<number>();
  for (const game of results) {
    const { table } = game;
    if (isWin(game) && 'deal' in table && table.deal <= CLASSIC_DEALS && rulesAt(table) === CLASSIC)
      solved.add(table.deal);
  }
  let next = 1;
  while (solved.has(next) || isKnownLost(next, CLASSIC)) next++;
  return { solved: solved.size, next: next <= CLASSIC_DEALS ? next : undefined };
}
