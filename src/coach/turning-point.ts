// Where a line lost the most chances. A step is a position, and a stretch runs from one step to a later one.

import type { Move } from '../engine/move';
import { isHome } from '../engine/pile';
import type { Position } from '../engine/position';
import { settled } from './chance';
import { keyOf } from './knowledge';

/** One more position than moves. */
export interface Line {
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
}

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A person can hold no more than so many choices in mind as one idea. Safe cards that go home are no choices. */
export const MOST_CHOICES = 5;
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

/** The stretch that cost the most, if that is at least `leastDrop`. It begins at or before the step `won`. */
export function slideOf(
  line: Line,
  chances: readonly (number | undefined)[],
  won: number,
  leastDrop: number,
): Stretch | undefined {
  const choices = [...line.moves.keys()].filter(
    (step) => chances[step] !== undefined && isChoice(line, step),
  );
  let best: (Stretch & { worth: number }) | undefined;
  for (const [index, from] of choices.entries()) {
    if (from > won) break;
    for (const [more, last] of choices.slice(index, index + MOST_CHOICES).entries()) {
      const drop = (chances[from] ?? 0) - (chances[last + 1] ?? 1);
      const worth = drop - more * PER_CHOICE;
      if (drop >= leastDrop && (!best || worth > best.worth)) best = { from, to: last + 1, worth };
    }
  }
  return best && withFollowers(line, best);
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
