// Where a line lost the most chances. A step is a position, and a stretch runs from one step to a later one.

import { isColumn, isHome } from '../engine/pile';
import { cardsFreed } from './balance';
import { settled } from './chance';
import { keyOf } from './knowledge';
import type { Line } from './line';

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A person can hold no more than so many choices in mind as one idea. Safe cards that go home are no choices. */
const MOST_CHOICES = 5;
/** A dig that is under way at the end of a stretch may take so many more. */
const MOST_TO_FINISH = 3;
/** A stretch takes in a further choice only if that costs more than this. */
const PER_CHOICE = 0.04;

/** The move after this step does more than send a safe card home. */
const isChoice = ({ positions }: Line, step: number): boolean =>
  keyOf(settled(positions[step])) !== keyOf(settled(positions[step + 1]));

/** The steps of a stretch whose moves the player had to think about. */
export const choicesIn = (line: Line, { from, to }: Stretch): number[] =>
  [...line.moves.keys()].slice(from, to).filter((step) => isChoice(line, step));

/** A stretch ends once the cards that it has freed have gone home. */
export function withFollowers(line: Line, { from, to }: Stretch): Stretch {
  let end = to;
  while (end < line.moves.length && isHome(line.moves[end].to) && !isChoice(line, end)) end++;
  return { from, to: end };
}

/** Where the player dug on, or built on what they had uncovered, until a card was freed, the stretch takes that in. Half a dig would be judged unfairly. */
export function withDigFinished(line: Line, stretch: Stretch): Stretch {
  const { positions, moves } = line;
  const last = choicesIn(line, stretch).at(-1);
  if (last === undefined || cardsFreed(positions[last], positions[stretch.to]).length > 0) return stretch;
  let column = moves[last].from;
  const further = choicesIn(line, { from: stretch.to, to: moves.length }).slice(0, MOST_TO_FINISH);
  for (const step of further) {
    const { from, to } = moves[step];
    if (!isColumn(column) || (from !== column && to !== column)) break;
    column = from;
    if (cardsFreed(positions[step], positions[step + 1]).length > 0)
      return withFollowers(line, { from: stretch.from, to: step + 1 });
  }
  return stretch;
}

/** At each step, the best that the chances were from then on. A fall that was made good has cost nothing. */
export function bestToCome(chances: readonly (number | undefined)[]): (number | undefined)[] {
  const best = [...chances];
  for (let step = best.length - 2; step >= 0; step--) {
    const chance = best[step];
    if (chance !== undefined) best[step] = Math.max(chance, best[step + 1] ?? 0);
  }
  return best;
}

/** The stretch that cost the most, if that is at least `leastDrop`. It begins at or before the step `won`. */
export function slideOf(
  line: Line,
  chances: readonly (number | undefined)[],
  won: number,
  leastDrop: number,
  /** What each step is left with, where that is more than its own chances. */
  left = chances,
): Stretch | undefined {
  const choices = [...line.moves.keys()].filter(
    (step) => chances[step] !== undefined && isChoice(line, step),
  );
  let best: (Stretch & { worth: number }) | undefined;
  for (const [index, from] of choices.entries()) {
    if (from > won) break;
    for (const [more, last] of choices.slice(index, index + MOST_CHOICES).entries()) {
      const drop = (chances[from] ?? 0) - (left[last + 1] ?? 1);
      const worth = drop - more * PER_CHOICE;
      if (drop >= leastDrop && (!best || worth > best.worth)) best = { from, to: last + 1, worth };
    }
  }
  return best && withFollowers(line, best);
}

const EARLIER = { stretches: 5, choices: 2 };

/** Short stretches that end by the step `last` and begin no sooner than `first`, the latest first. */
export function stretchesBefore(line: Line, last: number, first: number): Stretch[] {
  const choices = choicesIn(line, { from: first, to: last });
  return Array.from({ length: EARLIER.stretches }, (_, back) => choices.length - back * EARLIER.choices)
    .filter((end) => end > 0)
    .map((end) =>
      withFollowers(line, { from: choices[Math.max(end - EARLIER.choices, 0)], to: choices[end - 1] + 1 }),
    );
}

/** A game that came from chances as low as this has passed a narrow place. */
const NARROW = 0.4;

/** From the lowest chance of a line to the first safe one after it, unless it was never low or never safe again. */
export function narrowPlaceOf(chances: readonly (number | undefined)[], safe: number): Stretch | undefined {
  const least = chances.reduce((lowest: number, chance = 1) => Math.min(lowest, chance), 1);
  const from = chances.indexOf(least);
  const to = chances.findIndex((chance = 0, step) => step > from && chance >= safe);
  return least <= NARROW && to >= 0 ? { from, to } : undefined;
}
