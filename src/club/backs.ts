import { eveningsWon, type Finished, isWin, ofKind, winStreak } from './statistics';
import { KINDS } from './table';

export interface Back {
  readonly name: string;
  readonly feat: string;
  readonly needs: number;
  /** How far these results go toward the feat. More results never lower it. */
  readonly count: (results: readonly Finished[]) => number;
}

const winsWhere = (holds: (game: Finished) => boolean) => (results: readonly Finished[]) =>
  results.filter((game) => isWin(game) && holds(game)).length;
const wins = winsWhere(() => true);
const bestStreak = (results: readonly Finished[]) =>
  Math.max(...KINDS.map((kind) => winStreak(ofKind(results, kind)).best));

export const BACKS = {
  house: { name: 'House', feat: 'Yours from the start', needs: 0, count: wins },
  saffron: { name: 'Saffron', feat: 'Win a game', needs: 1, count: wins },
  claret: { name: 'Claret', feat: 'Win 10 games', needs: 10, count: wins },
  midnight: { name: 'Midnight', feat: 'Win 5 in a row', needs: 5, count: bestStreak },
  pearl: {
    name: 'Pearl',
    feat: 'Win 3 games clean',
    needs: 3,
    count: winsWhere(({ result }) => result.isClean),
  },
  regatta: {
    name: 'Regatta',
    feat: 'Win in under 3 minutes',
    needs: 1,
    count: winsWhere(({ result }) => result.time < 180_000),
  },
  ember: {
    name: 'Ember',
    feat: 'Win 5 hard tables',
    needs: 5,
    count: winsWhere(({ table }) => table.kind === 'hard'),
  },
  amethyst: {
    name: 'Amethyst',
    feat: 'Win 7 evening tables',
    needs: 7,
    count: (results) => eveningsWon(results).size,
  },
  onyx: { name: 'Onyx', feat: 'Win 20 in a row', needs: 20, count: bestStreak },
  laurel: { name: 'Laurel', feat: 'Win 100 games', needs: 100, count: wins },
} as const satisfies Record<string, Back>;

export type BackId = keyof typeof BACKS;
export const BACK_IDS = Object.keys(BACKS) as BackId[];

/** The backs that one game has just earned. */
export function backsEarnedBy(results: readonly Finished[], id: string): BackId[] {
  const without = results.filter((game) => game.id !== id);
  return BACK_IDS.filter(
    (back) =>
      BACKS[back].count(results) >= BACKS[back].needs && BACKS[back].count(without) < BACKS[back].needs,
  );
}
