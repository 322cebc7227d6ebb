import type { Analysis, MainLine } from '../coach/analysis';
import type { Knowledge } from '../coach/knowledge';
import type { Card } from '../engine/card';
import type { History } from '../engine/history';
import type { Move } from '../engine/move';
import type { Pile } from '../engine/pile';
import type { Way } from '../engine/verdict';
import type { Puzzle, PuzzleChoice } from '../puzzles/puzzle';
import type { Game } from '../record/game';
import type { Branch, MoveTree, Steps } from '../record/move-tree';
import type { Try } from '../record/other-items';

/** A card in the player's hand. One held by `notation` stands for as much of its run as will fit. */
export interface Held {
  readonly card: Card;
  readonly by: 'drag' | 'selection' | 'notation';
}

/** Cards that the player is looking for. They are all in plain sight, so this is no help. */
export type Search =
  | { readonly kind: 'next'; readonly home: Pile }
  /** The two cards that it can lie on, and the two that can lie on it. */
  | { readonly kind: 'kin'; readonly card: Card }
  /** Null until the rank has been typed. */
  | { readonly kind: 'rank'; readonly rank: number | null };

export interface Playing {
  readonly kind: 'playing';
  readonly held: Held | null;
  /** It stands until the position changes, or Rewind has found its place. A plan stands while it is followed. */
  readonly asked: 'hint' | 'plan' | 'rewind' | null;
  readonly search: Search | null;
  /** How the last turn was made, while another tap or a typed count may still replace it. */
  readonly justMade: 'tap' | 'notation' | null;
}

/** A game on the analysis board. Nothing that a step needs takes longer in a long game. */
export interface Review {
  readonly game: Game;
  readonly tree: MoveTree;
  readonly mainLine: MainLine;
  /** The most cards that a column of its main line ever holds. */
  readonly tallest: number;
  /** The lines that have been tried here. They are not stored. */
  readonly triedLines: readonly Branch[];
  /** The side line that is shown, if one is. */
  readonly branch: Branch | null;
  /** The line that is shown, from the deal. The cursor is the step on the table. */
  readonly steps: Steps;
  readonly isPlaying: boolean;
  readonly preview: Move | null;
  readonly hand: Playing;
  /** Apart from the game's own, since it holds a line only under the position that was asked about. */
  readonly knowledge: Knowledge;
  readonly analysis: Analysis;
}

/** One visit to a puzzle, with all its retries. */
export interface Sitting {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** How it was chosen, which the next one follows. */
  readonly asked: PuzzleChoice;
  readonly history: History;
  readonly hand: Playing;
  readonly knowledge: Knowledge;
  /** By the moves that are left and the position. */
  readonly ways: ReadonlyMap<string, Way>;
  readonly usedUndo: boolean;
  /** How the first try went, once it has gone somehow. */
  readonly first: Pick<Try, 'outcome' | 'at'> | null;
  readonly isSolved: boolean;
}

/** What the table is doing. Each kind has its reducer in `modes`. */
export type Mode =
  | Playing
  | { readonly kind: 'paused' }
  /** The solver is playing its line. */
  | { readonly kind: 'watching' }
  /** The player's own game waits untouched, paused or not. */
  | { readonly kind: 'reviewing'; readonly review: Review; readonly wasPaused: boolean }
  | { readonly kind: 'puzzling'; readonly sitting: Sitting; readonly wasPaused: boolean };

export const PLAYING: Playing = { kind: 'playing', held: null, asked: null, search: null, justMade: null };

/** Anything that has a mode, such as the state. */
type Moded = { readonly mode: Mode };

export function playingOf({ mode }: Moded): Playing {
  if (mode.kind === 'reviewing') return mode.review.hand;
  return mode.kind === 'puzzling' ? mode.sitting.hand : mode.kind === 'playing' ? mode : PLAYING;
}

/** Where the cards cannot be moved, there is no hand to change. */
function handed(mode: Mode, hand: Playing): Mode {
  if (mode.kind === 'reviewing') return { ...mode, review: { ...mode.review, hand } };
  if (mode.kind === 'puzzling') return { ...mode, sitting: { ...mode.sitting, hand } };
  return mode.kind === 'playing' ? hand : mode;
}

export const withHand = <S extends Moded>(state: S, hand: Playing): S => ({
  ...state,
  mode: handed(state.mode, hand),
});

export const heldOf = (state: Moded): Held | null => playingOf(state).held;
export const askedOf = (state: Moded): Playing['asked'] => playingOf(state).asked;
export const searchOf = (state: Moded): Search | null => playingOf(state).search;
export const reviewOf = ({ mode }: Moded): Review | null => (mode.kind === 'reviewing' ? mode.review : null);
export const sittingOf = ({ mode }: Moded): Sitting | null =>
  mode.kind === 'puzzling' ? mode.sitting : null;
/** A review or a puzzle lies over the player's own game. */
export const isCovered = ({ mode }: Moded): boolean => 'wasPaused' in mode;
export const isPaused = ({ mode }: Moded): boolean => mode.kind === 'paused';
export const wantsHint = (state: Moded): boolean =>
  state.mode.kind === 'watching' || askedOf(state) === 'hint' || askedOf(state) === 'plan';

/** Whether the player's own game is paused, be it on the table or covered. */
export const staysPaused = ({ mode }: Moded): boolean =>
  'wasPaused' in mode ? mode.wasPaused : mode.kind === 'paused';

/** The player's own game comes back as it was left. */
export const uncovered = <S extends Moded>(state: S): S => ({
  ...state,
  mode: staysPaused(state) ? { kind: 'paused' } : PLAYING,
});

export const withSitting = <S extends Moded>(state: S, sitting: Sitting): S => ({
  ...state,
  mode: { kind: 'puzzling', sitting, wasPaused: staysPaused(state) },
});

/** The player turns to something else: the hand empties, and a Rewind that is under way is called off. */
export function interrupted(mode: Mode): Mode {
  const asked = askedOf({ mode });
  return handed(mode, { ...PLAYING, asked: asked === 'rewind' ? null : asked });
}
