// The kind of move that has cost the player the most of late.

import { itemsOfKind, type OtherItems, type Turning } from '../record/other-items';
import type { Summary } from './book';

export const RECENT_GAMES = 50;
/** Fewer cases than this are no habit. */
const FEWEST_CASES = 3;

export const recentGames = (results: readonly Summary[]): Summary[] => results.slice(-RECENT_GAMES);

/** A clean win has cost nothing, whatever its chances did on the way. */
export const isCostly = ({ result }: Summary): boolean => !result.isClean;

export type Case = Turning & { readonly point: NonNullable<Turning['point']> };

export interface Habits {
  /** The recent games that were lost or needed help, and how many of them have been examined. */
  readonly costly: number;
  readonly examined: number;
  /** The habit whose turning points cost the most chances in all. The costliest case comes first. */
  readonly costliest?: { readonly habit: string; readonly cases: readonly Case[] };
}

const costOf = (cases: readonly Case[]): number => cases.reduce((sum, { point }) => sum + point.cost, 0);

export function habitsIn(results: readonly Summary[], otherItems: OtherItems): Habits {
  const costly = new Set(
    recentGames(results)
      .filter(isCostly)
      .map(({ id }) => id),
  );
  const turnings = itemsOfKind(otherItems, 'turning').filter(({ game }) => costly.has(game));
  const byHabit = new Map<string, Case[]>();
  for (const { point, ...turning } of turnings)
    if (point?.habit) byHabit.set(point.habit, [...(byHabit.get(point.habit) ?? []), { ...turning, point }]);
  const [costliest] = [...byHabit]
    .filter(([, cases]) => cases.length >= FEWEST_CASES)
    .map(([habit, cases]) => ({ habit, cases: cases.sort((a, b) => b.point.cost - a.point.cost) }))
    .sort((a, b) => costOf(b.cases) - costOf(a.cases));
  return { costly: costly.size, examined: turnings.length, costliest };
}
