import { type History, positionAt } from '../engine/history';
import { isDecided } from '../engine/position';
import type { Table } from './table';

export const HELPS = ['undo', 'restart', 'hint', 'outlook'] as const;
export type Help = (typeof HELPS)[number];

export interface Result {
  readonly outcome: 'won' | 'lost';
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly time: number;
  readonly moves: number;
  readonly isClean: boolean;
}

/** One attempt at one table, apart from its cards. */
export interface Attempt {
  readonly id: string;
  readonly table: Table;
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  /** When the player made the first move. Nothing clears it. */
  readonly startedAt: number | null;
  readonly help: readonly Help[];
  /** A practice game is logged, and never counts. */
  readonly isPractice: boolean;
  /** Set while the guide leads the game. */
  readonly isGuided?: boolean;
  /** Set once. */
  readonly result: Result | null;
}

export interface Game extends Attempt {
  readonly history: History;
}

export const newGame = (id: string, table: Table, history: History, isPractice = false): Game => ({
  id,
  table,
  history,
  elapsed: 0,
  startedAt: null,
  help: [],
  isPractice: isPractice || table.kind === 'board' || history.turns.length > 0,
  result: null,
});

/** Undo and Restart keep their turns for Redo, so this holds after them too. */
export const isInProgress = ({ history }: Game): boolean =>
  history.turns.length > 0 && !isDecided(positionAt(history));

/** In progress, and still to be won or lost. */
export const isOpen = (game: Game): boolean => isInProgress(game) && !game.result;

export const helped = (game: Game, help: Help): Game =>
  game.help.includes(help) ? game : { ...game, help: [...game.help, help] };
