// The simulated players whose games give the estimate of chances. docs/review.md has the method.

import { stir } from './board';

/** What a player minds, in points. They are set by judgement, and owe nothing to the solver's weights. */
export interface Taste {
  /** For each card that is not home. */
  readonly away: number;
  /** For each card over one that goes home next, then over one that is a rank further off, and so on. */
  readonly covers: readonly number[];
  /** For each card that lies over a lower one, and each that does not fit on the card beneath. */
  readonly blocker: number;
  readonly misfit: number;
  /** For a column that is not empty. */
  readonly column: number;
  /** For each full cell, and besides for having none free, one free, and so on. */
  readonly cell: number;
  readonly tight: readonly number[];
}

export interface Player {
  readonly taste: Taste;
  /** The most moves that they look ahead, and how many lines they keep in mind meanwhile. */
  readonly sight: number;
  readonly breadth: number;
  /** The most points by which they misjudge a board. */
  readonly whim: number;
  readonly seed: number;
}

/** One digs for the next cards, one builds runs, one keeps the cells free, and one clears columns. */
const TASTES: readonly Taste[] = [
  { away: 8, covers: [7, 3, 1], blocker: 8, misfit: 6, column: 18, cell: 16, tight: [26, 8] },
  { away: 4, covers: [2, 1], blocker: 12, misfit: 14, column: 16, cell: 24, tight: [24, 8] },
  { away: 6, covers: [3, 2, 1], blocker: 10, misfit: 8, column: 22, cell: 24, tight: [36, 14, 4] },
  { away: 5, covers: [3, 1], blocker: 12, misfit: 6, column: 38, cell: 20, tight: [22, 6] },
];

const MINDS = [
  { sight: 3, breadth: 5, whim: 40 },
  { sight: 5, breadth: 6, whim: 40 },
  { sight: 7, breadth: 6, whim: 40 },
];

/** In percent: how far a player's own points may lie from those of their taste. */
const QUIRK = 60;

/** So that no two players have the same blind spot. */
function withQuirks(taste: Taste, seed: number): Taste {
  let draws = 0;
  const own = (points: number) => {
    const percent = 100 - QUIRK + ((stir(stir(seed) + ++draws) >>> 8) % (2 * QUIRK + 1));
    return Math.round((points * percent) / 100);
  };
  return {
    away: own(taste.away),
    covers: taste.covers.map(own),
    blocker: own(taste.blocker),
    misfit: own(taste.misfit),
    column: own(taste.column),
    cell: own(taste.cell),
    tight: taste.tight.map(own),
  };
}

const BENCHES = 8;

/** Each bench has one player of every taste and mind. */
export const PANEL: readonly (readonly Player[])[] = Array.from({ length: BENCHES }, (_, bench) =>
  MINDS.flatMap((mind) => TASTES.map((taste) => ({ taste, mind }))).map(
    ({ taste, mind }, seat, { length }) => {
      const seed = bench * length + seat + 1;
      return { ...mind, taste: withQuirks(taste, seed), seed };
    },
  ),
);
