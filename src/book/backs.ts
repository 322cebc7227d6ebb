import { categoryOf } from '../record/table';
import type { Summary } from './book';
import { eveningsWon, inCategory, isOwnWin, isWin, winStreak } from './statistics';

export interface Feat {
  readonly needs: number;
  /** How far these results go toward the feat. More results never lower it. */
  readonly count: (results: readonly Summary[]) => number;
}

const winsWhere = (holds: (game: Summary) => boolean) => (results: readonly Summary[]) =>
  results.filter((game) => isWin(game) && holds(game)).length;
const wins = winsWhere(() => true);
const bestStreak = (results: readonly Summary[]) =>
  Math.max(
    0,
    ...[...new Set(results.map(({ table }) => categoryOf(table)))].map(
      (category) => winStreak(inCategory(results, category)).best,
    ),
  );

export const BACKS = {
  house: { needs: 0, count: wins },
  saffron: { needs: 1, count: wins },
  claret: { needs: 10, count: wins },
  midnight: { needs: 5, count: bestStreak },
  pearl: {
    needs: 3,
    count: winsWhere(({ result }) => result.isClean),
  },
  regatta: {
    needs: 1,
    count: winsWhere((game) => isOwnWin(game) && game.result.time < 180_000),
  },
  ember: {
    needs: 5,
    count: winsWhere(({ table }) => table.kind === 'hard'),
  },
  amethyst: {
    needs: 7,
    count: (results) => eveningsWon(results).size,
  },
  onyx: { needs: 20, count: bestStreak },
  laurel: { needs: 100, count: wins },
} as const satisfies Record<string, Feat>;

export type BackId = keyof typeof BACKS;
export const BACK_IDS = Object.keys(BACKS) as BackId[];

/** Whether one game has just done the feat. */
export const isEarnedBy = ({ count, needs }: Feat, results: readonly Summary[], id: string): boolean =>
  count(results) >= needs && count(results.filter((game) => game.id !== id)) < needs;

export const backsEarnedBy = (results: readonly Summary[], id: string): BackId[] =>
  BACK_IDS.filter((back) => isEarnedBy(BACKS[back], results, id));
