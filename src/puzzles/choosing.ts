import { dayNumber } from '../formats/date';
import { itemsOfKind, type OtherItems } from '../record/other-items';
import { type Collection, lessonPuzzle, numberedPuzzle } from './collection';
import type { Puzzle, PuzzleChoice, Theme } from './puzzle';
import { ratedTries, ratingAfter } from './rating';

/** The time and the chance that a choice depends on. `today` is the date on the player's calendar. */
interface Occasion {
  readonly today: string;
  readonly draw: (bound: number) => number;
}

/** The next puzzle is drawn from so many that lie nearest a little under the player's rating. */
const NEAREST = 40;
const UNDER = 50;

/** The puzzle of a day, from the middle of the ladder. This mapping is public, and must never change. */
export const dailyPuzzle = (date: string): number => 401 + ((((dayNumber(date) * 617) % 1201) + 1201) % 1201);

/** One that was never offered. When none is left, the one that was offered longest ago. */
function suitedNumber(
  { puzzles }: Collection,
  otherItems: OtherItems,
  { draw }: Occasion,
  theme?: Theme,
): number {
  const lastSeen = new Map(itemsOfKind(otherItems, 'try').map(({ puzzle, at }) => [Number(puzzle), at]));
  const wanted = ratingAfter(ratedTries(otherItems)) - UNDER;
  const fitting = puzzles
    .flatMap(([rating, themes], index) =>
      !theme || themes.includes(theme)
        ? [{ number: index + 1, gap: Math.abs(rating - wanted), seen: lastSeen.get(index + 1) ?? -1 }]
        : [],
    )
    .sort((a, b) => a.seen - b.seen || a.gap - b.gap);
  const fresh = fitting
    .slice(0, NEAREST)
    .filter(({ seen, gap }) => seen < 0 && gap <= fitting[0].gap + UNDER);
  return fitting[fresh.length > 0 ? draw(fresh.length) : 0].number;
}

export function puzzleFor(
  choice: PuzzleChoice,
  collection: Collection,
  otherItems: OtherItems,
  occasion: Occasion,
): Puzzle {
  switch (choice.by) {
    case 'number':
      return numberedPuzzle(collection, choice.number);
    case 'day':
      return numberedPuzzle(collection, dailyPuzzle(choice.date ?? occasion.today));
    case 'lesson':
      return lessonPuzzle(collection, choice.lesson, choice.step);
    case 'rating':
      return numberedPuzzle(
        collection,
        choice.number ?? suitedNumber(collection, otherItems, occasion, choice.theme),
      );
  }
}
