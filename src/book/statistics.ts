import { DAY_MS, dayNumber } from '../formats/date';
import type { Carried, OtherItems } from '../record/other-items';
import { categoryOf, isNumbered, rulesAt, type Table } from '../record/table';
import type { Book, Summary } from './book';
import { historiesOf, totalOf } from './histories';
import { medianOf } from './trends';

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

/** The category that totals the others. */
export const ALL_KINDS = 'all';

export const inCategory = (results: readonly Summary[], category: string): Summary[] =>
  results.filter(({ table }) => category === ALL_KINDS || categoryOf(table) === category);

/** An earlier program's games were classic ones. */
export const carriedInto = (category: string, otherItems: OtherItems): Carried[] =>
  category === 'classic' || category === ALL_KINDS ? historiesOf(otherItems) : [];

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A streak that was carried over goes on from the moment when it was brought, so no earlier loss ends it. */
export function winStreak(results: readonly Summary[], histories: readonly Carried[] = []): Streak {
  const resultsBefore = histories.map(({ at }) => results.findLastIndex(({ result }) => result.at <= at) + 1);
  let wins = 0;
  let carried = 0;
  let best = histories.reduce((most, { bestStreak }) => Math.max(most, bestStreak), 0);
  for (let played = 0; played <= results.length; played++) {
    if (played > 0 && isWin(results[played - 1])) wins++;
    else wins = carried = 0;
    // Streaks in two other programs ran side by side, so they are not added up.
    for (const [index, { streak }] of histories.entries())
      if (resultsBefore[index] === played) carried = Math.max(carried, streak);
    best = Math.max(best, wins + carried);
  }
  return { current: wins + carried, best };
}

/** One that is dated after tomorrow would outlast every loss, so it counts as the oldest. */
const believed = (history: Carried, today: string): Carried =>
  history.at / DAY_MS > dayNumber(today) + 2 ? { ...history, at: 0 } : history;

/** The dates whose evening table was won. A win belongs to its table's date, whenever it came. */
export const eveningsWon = (results: readonly Summary[]): Set<string> =>
  new Set(results.flatMap((game) => (game.table.kind === 'evening' && isWin(game) ? [game.table.date] : [])));

/** The status line asks at every tick of the clock, and a book may be large. */
const eveningsByBook = new WeakMap<Book, Set<string>>();

export function hasWonEvening(book: Book, date: string): boolean {
  const dates =
    eveningsByBook.get(book) ?? eveningsWon([...book.games.values()].filter(({ isPractice }) => !isPractice));
  eveningsByBook.set(book, dates);
  return dates.has(date);
}

/** Evenings won on consecutive dates. Tonight's is not missed until it is over. */
function eveningStreak(results: readonly Summary[], today: string): Streak {
  const runs = new Map<number, number>();
  for (const day of [...eveningsWon(results)].sort().map(dayNumber))
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const current = runs.get(dayNumber(today)) ?? runs.get(dayNumber(today) - 1) ?? 0;
  return { current, best: [...runs.values()].reduce((a, b) => Math.max(a, b), 0) };
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly clean: number;
  readonly helped: number;
  readonly streak: Streak;
  readonly fastest?: Summary;
  readonly shortest?: Summary;
  readonly medianTime?: number;
}

/** `results` are those of one category, or all. */
export function statisticsOf(
  results: readonly Summary[],
  category: string,
  today: string,
  otherItems?: OtherItems,
): Statistics {
  const histories = otherItems
    ? carriedInto(category, otherItems).map((history) => believed(history, today))
    : [];
  const carried = totalOf(histories);
  const wins = results.filter(isWin).sort((a, b) => a.result.time - b.result.time);
  const own = wins.filter(isOwnWin);
  return {
    played: results.length + carried.won + carried.lost,
    won: wins.length + carried.won,
    helped: wins.filter(({ result }) => !result.isClean).length,
    clean: wins.filter(({ result }) => result.isClean).length,
    streak: category === 'evening' ? eveningStreak(results, today) : winStreak(results, histories),
    fastest: own[0],
    shortest: own.reduce((best, game) => (game.result.moves < best.result.moves ? game : best), own[0]),
    medianTime: own.length > 0 ? medianOf(own.map(({ result }) => result.time)) : undefined,
  };
}

/** The evenings won in a row that this date is among. */
export function eveningRun(results: readonly Summary[], date: string): number {
  const days = new Set([...eveningsWon(results)].map(dayNumber));
  let first = dayNumber(date);
  let last = dayNumber(date);
  while (days.has(first - 1)) first--;
  while (days.has(last + 1)) last++;
  return days.has(dayNumber(date)) ? last - first + 1 : 0;
}

/** All attempts at the same cards by the same rules, oldest first. */
export const historyAt = (results: readonly Summary[], table: Table): Summary[] =>
  results.filter(
    ({ table: other }) =>
      isNumbered(table) &&
      isNumbered(other) &&
      other.deal === table.deal &&
      rulesAt(other) === rulesAt(table),
  );
