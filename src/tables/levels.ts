// The 32,000 in thirty levels, which cut the grades finer. `npm run grades` writes the list.

import { LOST_DEAL } from './evening';
import type { Grade } from './grades';
import { gradeOf } from './grades';
import levels from './levels.json' with { type: 'json' };

export const LEVELS = 30;
const RADIX = 36;

export const levelOf = (deal: number): number => Number.parseInt(levels[deal - 1], RADIX);

/** On the players' scale, where the coach's simulated players stand at about 1500. The bench checks this curve. */
export const ratingOfLevel = (level: number): number => Math.round(1050 + 215 * Math.log(level));

export function dealsOfLevel(level: number): number[] {
  const letter = level.toString(RADIX);
  const deals: number[] = [];
  for (let at = levels.indexOf(letter); at >= 0; at = levels.indexOf(letter, at + 1))
    if (at + 1 !== LOST_DEAL) deals.push(at + 1);
  return deals;
}

export const gradeOfLevel = (level: number): Grade | undefined =>
  gradeOf({ kind: 'classic', deal: dealsOfLevel(level)[0] });
