import type { Card } from '../engine/card';
import type { Refusal } from '../engine/refusal';
import type { GameName } from '../engine/rules';

/** What is wrong with some input. `text` is the player's own, and lines and moves count from 1. */
export type Fault =
  // Any text
  | { readonly kind: 'too-large' }
  | { readonly kind: 'too-many-lines'; readonly most: number }
  // A table's number
  | {
      readonly kind: 'no-number' | 'not-a-number' | 'no-such-table';
      readonly text: string;
      readonly highest: number;
    }
  | { readonly kind: 'other-deal'; readonly program: string; readonly text: string }
  // A puzzle's number, theme or lesson
  | { readonly kind: 'no-such-puzzle' | 'no-such-lesson'; readonly text: string; readonly highest: number }
  | { readonly kind: 'no-such-theme'; readonly text: string; readonly themes: readonly string[] }
  // Rules
  | { readonly kind: 'no-such-game'; readonly text: string; readonly games: readonly string[] }
  | { readonly kind: 'not-a-cell-count'; readonly text: string }
  | {
      readonly kind: 'cell-count';
      readonly game: GameName;
      readonly cells: number;
      readonly fewest: number;
      readonly most: number;
    }
  // A board
  | { readonly kind: 'no-cards' }
  | { readonly kind: 'not-a-card'; readonly line: number; readonly text: string }
  | {
      readonly kind: 'doubled';
      readonly line: number;
      readonly first: number;
      readonly card: Card;
      readonly missing: readonly Card[];
    }
  | {
      readonly kind: 'missing';
      readonly first: number;
      readonly last: number;
      readonly missing: readonly Card[];
    }
  | {
      readonly kind: 'column-count';
      readonly first: number;
      readonly last: number;
      readonly count: number;
      readonly columns: number;
    }
  | {
      readonly kind: 'two-readings' | 'loose-rows';
      readonly first: number;
      readonly last: number;
      readonly columns: number;
    }
  | { readonly kind: 'cells-overfull'; readonly line: number; readonly cards: number; readonly cells: number }
  | { readonly kind: 'eight-cells'; readonly line: number }
  // Moves
  | { readonly kind: 'illegal-move'; readonly step: number; readonly text: string; readonly refusal: Refusal }
  | { readonly kind: 'not-a-move'; readonly step: number; readonly text: string }
  // Pasted text
  | { readonly kind: 'two-numbers'; readonly first: string; readonly second: string }
  | { readonly kind: 'kpat-save'; readonly deal: string }
  | { readonly kind: 'no-moves' | 'no-table' | 'nothing-to-watch' }
  // A link
  | { readonly kind: 'garbled-link' | 'not-a-date'; readonly text: string }
  | { readonly kind: 'no-such-mode'; readonly text: string; readonly modes: readonly string[] }
  | { readonly kind: 'no-such-screen'; readonly text: string; readonly screens: readonly string[] }
  | { readonly kind: 'too-many-moves'; readonly most: number }
  | { readonly kind: 'moves-without-table' }
  // A challenge, or a game from another device
  | { readonly kind: 'cut-off-challenge' | 'false-challenge' | 'cut-off-game' }
  // The code that links devices or invites to a circle
  | { readonly kind: 'code-length'; readonly count: number; readonly length: number }
  | { readonly kind: 'code-character'; readonly text: string }
  | { readonly kind: 'code-mistyped' | 'code-for-devices' | 'code-for-circle' }
  // A list of tables, and an earlier program's totals
  | { readonly kind: 'list-empty' | 'list-binary' | 'list-encoding' }
  | { readonly kind: 'list-backward'; readonly line: number; readonly text: string }
  /** `one` and `two` are its readings. */
  | {
      readonly kind: 'list-comma';
      readonly line: number;
      readonly text: string;
      readonly one: string;
      readonly two: string;
    }
  | { readonly kind: 'not-a-count'; readonly text: string }
  | { readonly kind: 'played-alone' | 'totals-disagree' | 'streak-over-wins' | 'streak-over-best' }
  // A club book, and a record in one
  | { readonly kind: 'file-too-large' | 'file-empty' | 'file-damaged' | 'file-foreign' | 'file-newer' }
  | { readonly kind: 'false-win' };

/** Input that cannot be used. `words/faults.ts` puts its fault into words. */
export class BadInput extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

/** The most text that a board or a list of moves may hold. */
const MAX_INPUT = 1_000_000;

export function checkSize(length: number): void {
  if (length > MAX_INPUT) throw new BadInput({ kind: 'too-large' });
}

/** The result of `read`, or the BadInput that it threw. Any other error is a bug, and goes on. */
export function orBadInput<T>(read: () => T): T | BadInput {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}
