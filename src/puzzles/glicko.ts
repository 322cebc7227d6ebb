// One step of Glickman's Glicko system, with each result as a period of its own.

/** How unsure the rating of a puzzle or a table is taken to be. */
const TASK_DEVIATION = 100;
const Q = Math.LN10 / 400;
const G = 1 / Math.sqrt(1 + (3 * (Q * TASK_DEVIATION) ** 2) / Math.PI ** 2);

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
}

/** The score, from 0 to 1, that a player of this rating should make against a task. */
export const expectedScore = (rating: number, taskRating: number): number =>
  1 / (1 + 10 ** ((G * (taskRating - rating)) / 400));

/** `surprise` is the score less the one `expected`. The deviation never falls under `least`, so a rating can always move. */
export function strengthAfter(before: Strength, expected: number, surprise: number, least: number): Strength {
  const variance = 1 / (1 / before.deviation ** 2 + (Q * G) ** 2 * expected * (1 - expected));
  return {
    rating: before.rating + Q * variance * G * surprise,
    deviation: Math.max(Math.sqrt(variance), least),
  };
}
