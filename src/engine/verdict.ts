import type { Card } from './card';
import type { Move } from './move';
import type { Position } from './position';
import type { PuzzleGoal } from './puzzle-goal';

/** `fast` takes any win, `short` looks for a brief one, and `shorter` looks far harder. */
export type Effort = 'fast' | 'short' | 'shorter';

/** What the solver knows of one exact position. */
export type Verdict =
  | { readonly kind: 'winnable'; readonly line: readonly Move[] }
  /** `positions` counts those that the proof had to see. */
  | { readonly kind: 'lost'; readonly positions: number }
  | { readonly kind: 'unknown'; readonly promising?: Move };

/** All that can still happen from a lost position. */
export interface Survey {
  /** The cards in columns and cells that no play can ever move. */
  readonly frozen: readonly Card[];
  /** The highest rank that each suit can get home, or 0. */
  readonly reach: readonly number[];
  /** Whether any position in reach has an empty column, or a free cell. */
  readonly hasSpace: boolean;
  readonly hasFreeCell: boolean;
}

/** A legal move, with what is known of it so far. */
export interface Option {
  readonly move: Move;
  readonly verdict?: Verdict['kind'];
  /** Of the shortest win known, this move included. */
  readonly length?: number;
}

/** The moves that do what was asked, such as to solve a puzzle. Null is a proof that there is none. */
export type Way = readonly Move[] | null | 'unknown';

export type Question =
  | { readonly position: Position; readonly mode: 'goal'; readonly goal: PuzzleGoal; readonly limit: number }
  | { readonly position: Position; readonly mode: Effort | 'survey' }
  /** Asks the simulated players how often they win, or how the games that they win begin. */
  | { readonly position: Position; readonly mode: 'chance' }
  | { readonly position: Position; readonly mode: 'openings'; readonly choices: number }
  /** Asks for a way to win in which no card comes back from home. */
  | { readonly position: Position; readonly mode: 'forward' }
  /** A `glance` judges the moves that are quick to judge, `settle` spends the whole budget, and `measure` finds short wins. */
  | {
      readonly position: Position;
      readonly mode: 'glance' | 'settle' | 'measure';
      readonly moves: readonly Move[];
    };

export type Answer =
  | Verdict
  | { readonly kind: 'way'; readonly way: Way }
  | { readonly kind: 'chance'; readonly chance: number }
  | { readonly kind: 'openings'; readonly openings: readonly (readonly Move[])[] }
  /** Null where there was too much to see. */
  | { readonly kind: 'survey'; readonly survey: Survey | null }
  | { readonly kind: 'options'; readonly options: readonly Option[] };
