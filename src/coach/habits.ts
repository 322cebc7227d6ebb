// Kinds of mistake that come back from game to game.

import type { MoveFault } from './faults/fault';
import type { Miss } from './misses';

export type Reason = MoveFault | Miss;

const HABITS = {
  spoiling: ['covered-place', 'removed-place'],
  pinning: ['too-long', 'pinned'],
  parking: ['parked', 'place-near'],
  'early-parking': ['needless'],
  rushing: ['rushed'],
  burying: ['buried'],
  stranding: ['stranded', 'undug'],
  chasing: ['chased'],
  squandering: ['plugged', 'last-space', 'last-cell', 'other-space'],
  'missing-column': ['missed-column'],
  'wrong-column': ['better-dig'],
  'keeping-parked': ['way-out'],
  hurrying: ['overlooked'],
  // A lesson about a game that could still be won has this one, whatever its reasons.
  'giving-up': [],
} satisfies Record<string, Reason['kind'][]>;

export type Habit = keyof typeof HABITS;

export const HABIT_NAMES = Object.keys(HABITS) as Habit[];

export const habitOf = ({ kind }: Reason): Habit | undefined =>
  HABIT_NAMES.find((habit) => (HABITS[habit] as Reason['kind'][]).includes(kind));
