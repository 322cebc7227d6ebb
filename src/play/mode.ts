import type { Game } from '../club/game';
import type { Card } from '../engine/card';
import type { History } from '../engine/history';

/** A card in the player's hand. One held by `notation` stands for as much of its run as will fit. */
export interface Held {
  readonly card: Card;
  readonly by: 'drag' | 'selection' | 'notation';
}

/** A game that is being looked at. */
export interface Review {
  readonly game: Game;
  /** Its line with one move to a turn. The cursor is the step shown. */
  readonly steps: History;
  readonly isPlaying: boolean;
  readonly showsBetter: boolean;
}

/** What the table is doing. Each kind has its reducer in `modes`. */
export type Mode =
  /** `asked` stands until the position changes, or Rewind has found its place. */
  | { readonly kind: 'playing'; readonly held: Held | null; readonly asked: 'hint' | 'rewind' | null }
  | { readonly kind: 'paused' }
  /** The solver is playing its line. */
  | { readonly kind: 'watching' }
  /** The player's own game waits untouched, paused or not. */
  | { readonly kind: 'reviewing'; readonly review: Review; readonly wasPaused: boolean };

export const PLAYING = { kind: 'playing', held: null, asked: null } as const satisfies Mode;

/** Anything that has a mode, such as the state. */
type Moded = { readonly mode: Mode };

export const heldOf = ({ mode }: Moded): Held | null => (mode.kind === 'playing' ? mode.held : null);
export const askedOf = ({ mode }: Moded): 'hint' | 'rewind' | null =>
  mode.kind === 'playing' ? mode.asked : null;
export const reviewOf = ({ mode }: Moded): Review | null => (mode.kind === 'reviewing' ? mode.review : null);
export const isPaused = ({ mode }: Moded): boolean => mode.kind === 'paused';
export const wantsHint = (state: Moded): boolean =>
  state.mode.kind === 'watching' || askedOf(state) === 'hint';

/** Whether the player's own game is paused, be it on the table or under a review. */
export const staysPaused = ({ mode }: Moded): boolean =>
  mode.kind === 'reviewing' ? mode.wasPaused : mode.kind === 'paused';

/** The player turns to something else: the hand empties, and a Rewind that is under way is called off. */
export const interrupted = (mode: Mode): Mode =>
  mode.kind === 'playing' ? { ...PLAYING, asked: mode.asked === 'hint' ? 'hint' : null } : mode;
