// The player's rating for puzzles. It is derived from the tries.
import { itemsOfKind, type OtherItems, type Try } from '../record/other-items';
import { expectedScore, strengthAfter } from './glicko';
import { THEMES, type Theme } from './puzzle';

export const FIRST_RATING = 1000;
const FIRST_DEVIATION = 250;
const LEAST_DEVIATION = 60;
/** Fewer tries than this say nothing of a theme. */
const FEWEST_TRIES = 4;
const CLEAR_MARGIN = 0.1;

export interface Rated {
  readonly attempt: Try;
  /** The player's, after it. */
  readonly rating: number;
  readonly change: number;
  /** The score less the one expected. */
  readonly surprise: number;
}

/** Only the first sitting at a puzzle is rated, and only without a hint. A solve with Undo gains half. */
export function ratedTries(otherItems: OtherItems): Rated[] {
  const seen = new Set<string>();
  const rated = [] as Rated[];
  let strength = { rating: FIRST_RATING, deviation: FIRST_DEVIATION };
  for (const attempt of itemsOfKind(otherItems, 'try')) {
    const { puzzle, outcome } = attempt;
    if (attempt.rating === undefined || outcome === 'skipped' || seen.has(puzzle)) continue;
    seen.add(puzzle);
    if (outcome === 'helped' || outcome === 'begun' || attempt.isWarmUp) continue;
    const expected = expectedScore(strength.rating, attempt.rating);
    const surprise = { solved: 1 - expected, undone: (1 - expected) / 2, failed: -expected }[outcome];
    const before = Math.round(strength.rating);
    strength = strengthAfter(strength, expected, surprise, LEAST_DEVIATION);
    const rating = Math.round(strength.rating);
    rated.push({ attempt, rating, change: rating - before, surprise });
  }
  return rated;
}

/** Whether the player has tried any of the puzzles that can be rated. */
export const hasWarmedUp = (otherItems: OtherItems): boolean =>
  itemsOfKind(otherItems, 'try').some(({ rating, outcome }) => rating !== undefined && outcome !== 'skipped');

export const ratingAfter = (rated: readonly Rated[]): number => rated.at(-1)?.rating ?? FIRST_RATING;

/** How many of the numbered puzzles have been solved with no hint and no move taken back, rated or not. */
export function countSolvedUnaided(otherItems: OtherItems): number {
  const helped = new Set<string>();
  const unaided = new Set<string>();
  for (const { puzzle, rating, outcome } of itemsOfKind(otherItems, 'try')) {
    // A hint that has been seen still helps at the next sitting.
    if (outcome === 'helped') helped.add(puzzle);
    if (outcome === 'solved' && rating !== undefined && !helped.has(puzzle)) unaided.add(puzzle);
  }
  return unaided.size;
}

export interface ThemeStanding {
  readonly theme: Theme;
  readonly tried: number;
  readonly solved: number;
  /** Against what the player's rating promised, and against all their puzzles. */
  readonly form: 'strong' | 'weak' | 'even';
}

export function themeStandings(rated: readonly Rated[]): ThemeStanding[] {
  const meanSurprise = (some: readonly Rated[]) =>
    some.reduce((sum, { surprise }) => sum + surprise, 0) / some.length;
  return THEMES.map((theme) => {
    const own = rated.filter(({ attempt }) => attempt.themes.includes(theme));
    const lead = own.length < FEWEST_TRIES ? 0 : meanSurprise(own) - meanSurprise(rated);
    return {
      theme,
      tried: own.length,
      solved: own.filter(({ attempt }) => attempt.outcome !== 'failed').length,
      form: Math.abs(lead) < CLEAR_MARGIN ? 'even' : lead > 0 ? 'strong' : 'weak',
    };
  });
}
