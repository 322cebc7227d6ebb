// The Ladder. A run is derived from its games, so a reload or another device can neither end it nor save it.

import type { Rung } from '../record/attempt';
import type { Summary } from './book';

/** There is one for each level of table. */
export const TOP_RUNG = 30;

export interface Run {
  readonly id: string;
  /** How many rungs have been won cleanly, one after another. */
  readonly reached: number;
  /** A table was lost or had help, or else the top has been reached. */
  readonly isOver: boolean;
}

/** Oldest first, by their latest results. */
export function runsIn(results: readonly Summary[]): Run[] {
  const games = new Map<string, Summary[]>();
  for (const game of results) {
    if (!game.rung) continue;
    const earlier = games.get(game.rung.run) ?? [];
    // Setting it anew moves it to the end.
    games.delete(game.rung.run);
    games.set(game.rung.run, [...earlier, game]);
  }
  return [...games].map(([id, own]) => {
    const numbersOf = (isClean: boolean) =>
      own.flatMap(({ rung, result }) => (rung && result.isClean === isClean ? [rung.number] : []));
    const fell = Math.min(...numbersOf(false));
    const reached = Math.max(0, ...numbersOf(true).filter((number) => number < fell));
    return { id, reached, isOver: fell <= TOP_RUNG || reached >= TOP_RUNG };
  });
}

/** The run had ended on a lower rung, which can only be news from another device. */
export const hasFallenBelow = (results: readonly Summary[], { run, number }: Rung): boolean =>
  results.some(({ rung, result }) => rung?.run === run && rung.number < number && !result.isClean);

export const bestRung = (results: readonly Summary[]): number =>
  runsIn(results).reduce((best, { reached }) => Math.max(best, reached), 0);

/** The run that goes on, if the latest has not ended. */
export function openRun(results: readonly Summary[]): Run | undefined {
  const run = runsIn(results).at(-1);
  return run?.isOver ? undefined : run;
}

export function nextRung(results: readonly Summary[], freshId: string): Rung {
  const run = openRun(results);
  return run ? { run: run.id, number: run.reached + 1 } : { run: freshId, number: 1 };
}

/** Every device gives a rung's game this id, so their copies are one attempt. */
export const idOfRung = ({ run, number }: Rung): string => `ladder/${run}/${number}`;

/** Every device picks the same of the rung's tables, and nobody can know it before the run has begun. */
export function dealOfRung(rung: Rung, deals: readonly number[]): number {
  const hash = [...idOfRung(rung)].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1_000_003, 0);
  return deals[hash % deals.length];
}
