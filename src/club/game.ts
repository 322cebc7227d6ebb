import { type History, positionAt } from '../engine/history';
import { isDecided } from '../engine/position';
import type { Table } from './table';

/** One attempt at one table. */
export interface Game {
  readonly id: string;
  readonly table: Table;
  readonly history: History;
  /** Milliseconds on the clock. */
  readonly elapsed: number;
}

export const newGame = (id: string, table: Table, history: History): Game => ({
  id,
  table,
  history,
  elapsed: 0,
});

/** Undo and Restart keep their turns for Redo, so a game never becomes unstarted. */
export const isStarted = (game: Game): boolean => game.history.turns.length > 0;

export const isInProgress = (game: Game): boolean => isStarted(game) && !isDecided(positionAt(game.history));
