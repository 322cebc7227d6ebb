// Each day has two marks to earn, and a month's marks earn a medal.

import { DAY_MS, dateOfDay } from '../formats/date';
import { dailyPuzzle } from '../puzzles/choosing';
import { itemsOfKind, type OtherItems, type Try } from '../record/other-items';
import type { Summary } from './book';
import { eveningsWon } from './statistics';

export const MEDALS = [
  { metal: 'bronze', marks: 20 },
  { metal: 'silver', marks: 35 },
  { metal: 'gold', marks: 50 },
] as const;
export type Medal = (typeof MEDALS)[number];

/** The dates whose evening table was won, and those whose puzzle was solved. */
export interface Marks {
  readonly evenings: ReadonlySet<string>;
  readonly puzzles: ReadonlySet<string>;
}

/** A try that was not opened by its date counts only on that day, in whichever time zone. */
function daysOf({ day, at, puzzle }: Try): string[] {
  const near = [-1, 0, 1].map((offset) => Math.floor(at / DAY_MS) + offset).filter((each) => each < LAST_DAY);
  return (day ? [day] : near.map(dateOfDay)).filter((date) => String(dailyPuzzle(date)) === puzzle);
}

/** Later dates cannot be written with four digits. */
const LAST_DAY = Date.UTC(9999, 0) / DAY_MS;

export const puzzleDays = (otherItems: OtherItems): Set<string> =>
  new Set(itemsOfKind(otherItems, 'try').flatMap((each) => (each.isSolved ? daysOf(each) : [])));

export const marksOf = (results: readonly Summary[], otherItems: OtherItems): Marks => ({
  evenings: eveningsWon(results),
  puzzles: puzzleDays(otherItems),
});

/** By month, written `2026-12`. */
export function marksByMonth({ evenings, puzzles }: Marks): Map<string, number> {
  const counts = new Map<string, number>();
  for (const date of [...evenings, ...puzzles]) {
    const month = date.slice(0, 7);
    counts.set(month, (counts.get(month) ?? 0) + 1);
  }
  return counts;
}

export const medalFor = (marks: number): Medal | undefined =>
  MEDALS.findLast((medal) => marks >= medal.marks);
