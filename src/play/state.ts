import type { Book } from '../club/book';
import type { Game } from '../club/game';
import type { Order } from '../club/order';
import type { Knowledge } from '../coach/knowledge';
import type { Card } from '../engine/card';
import { positionAt } from '../engine/history';
import type { Position } from '../engine/position';
import type { GameEvent } from './event';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import type { Sheet } from './sheet';

/** A card in the player's hand. One held by `notation` stands for as much of its run as will fit. */
export interface Held {
  readonly card: Card;
  readonly by: 'drag' | 'selection' | 'notation';
}

/** A game that is being looked at. Its history has one move to a turn, and its cursor is the step shown. */
export interface Review {
  readonly game: Game;
  readonly isPlaying: boolean;
  readonly showsBetter: boolean;
}

export interface State {
  readonly game: Game;
  /** Games in progress that stand aside, the latest first. */
  readonly aside: readonly Game[];
  /** The last game to leave for good, with its result. */
  readonly left: Game | null;
  /** Null until it has been read. */
  readonly book: Book | null;
  readonly isPrivate: boolean;
  /** A failure is told until the next move, and never again. */
  readonly storage: 'working' | 'failed' | 'told';
  readonly held: Held | null;
  readonly settings: Settings;
  readonly sheet: Sheet | null;
  /** A table that the dealer has yet to bring. */
  readonly order: Order | null;
  /** The latest event, which the status line puts into words. */
  readonly notice: GameEvent | null;
  readonly knowledge: Knowledge;
  /** Set by Hint, until the position changes. */
  readonly wantsHint: boolean;
  /** How far a table that is wider than the screen has been slid, in pixels. */
  readonly pan: number;
  /** Set by Rewind, until the solver has found the place. */
  readonly isRewinding: boolean;
  /** The solver is playing its line. */
  readonly isWatching: boolean;
  readonly review: Review | null;
  readonly isFirstVisit: boolean;
  readonly paused: boolean;
  readonly hidden: boolean;
  /** While the clock runs: the uptime to which `game.elapsed` is counted. */
  readonly clockAt: number | null;
}

export const initialState = (game: Game, settings: Settings = DEFAULT_SETTINGS): State => ({
  game,
  aside: [],
  left: null,
  book: null,
  isPrivate: false,
  storage: 'working',
  held: null,
  settings,
  sheet: null,
  order: null,
  notice: { type: 'dealt' },
  knowledge: new Map(),
  wantsHint: false,
  pan: 0,
  isRewinding: false,
  isWatching: false,
  review: null,
  isFirstVisit: false,
  paused: false,
  hidden: false,
  clockAt: null,
});

/** The game whose cards lie on the table. */
export const shownGame = (state: State): Game => state.review?.game ?? state.game;

export const positionOf = (state: State): Position => positionAt(shownGame(state).history);

export const withGame = (state: State, change: Partial<Game>): State => ({
  ...state,
  game: { ...state.game, ...change },
});

/** What a command leads to. */
export interface Outcome {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

export const outcome = (state: State, ...events: GameEvent[]): Outcome => ({ state, events });
