import type { Venue } from './attempt';
import type { Friend } from './friend-items';
import type { SharedGame } from './shared-schema';

/** One player's game at a table. `id` is that of the game in its player's book. */
export interface Contender extends Friend {
  readonly id: string;
  readonly game: SharedGame;
}

/** A win to beat. With `answers`, it is the game that was played against that win. */
export interface Challenge {
  readonly venue: Venue;
  readonly from: Contender;
  readonly answers?: Contender;
}
