import type { Knowledge } from '../../coach/knowledge';
import { factOf } from '../../coach/knowledge';
import type { Rewind } from '../../coach/outlook';
import type { Hand } from '../../contract/hand';
import { EMPTY_HAND } from '../../contract/hand';
import type { SolverFailure } from '../../contract/table-view';
import { countMovesMade, positionAt } from '../../engine/history';
import type { Position } from '../../engine/position';
import { isWon } from '../../engine/position';
import type { Game } from '../../record/game';
import { gradeOf } from '../../tables/grades';
import type { HintLevel } from '../coaching/hint';

/** The player's own game, as it lies on the table. */
export interface Play {
  readonly kind: 'game';
  readonly game: Game;
  /** While `watching`, the solver plays its line. */
  readonly mode: 'playing' | 'paused' | 'watching';
  readonly hand: Hand;
  /** A hint stands until the position changes, and a plan while it is followed. */
  readonly hint: HintLevel | null;
  /** Rewind is `seeking` its place, or has found it and explains it until the position changes. */
  readonly rewind: 'seeking' | Rewind | null;
  /** When the last turn was thrown, as long as nothing has been done since. */
  readonly thrownAt: number | null;
  readonly knowledge: Knowledge;
  /** Kept apart from knowledge, since it says nothing of the position. An answer clears it. */
  readonly solverFailure: SolverFailure | null;
}

export type GameCommand =
  | { readonly type: 'undo' | 'redo' | 'restart' | 'finish' | 'send-safe' }
  | { readonly type: 'hint' | 'rewind' | 'dismiss-rewind' | 'pause' | 'leave-guide' }
  | { readonly type: 'show-me'; readonly confirmed?: boolean };

/** Nothing is held, asked for or explained. */
export const IDLE = { hand: EMPTY_HAND, hint: null, rewind: null, thrownAt: null } as const;

export const playOf = (game: Game, isPaused = false): Play => ({
  kind: 'game',
  game,
  mode: isPaused ? 'paused' : 'playing',
  ...IDLE,
  knowledge: new Map(),
  solverFailure: null,
});

export const positionOf = ({ game }: Play): Position => positionAt(game.history);

/** With all cards home, a win has the count of its result, whatever was played after Finish was offered. */
export function moveCountOf({ result, history }: Game): number {
  return result?.outcome === 'won' && isWon(positionAt(history)) ? result.moves : countMovesMade(history);
}

export const parOf = ({ knowledge, game }: Play): number | undefined =>
  factOf(knowledge, game.history.start).par ?? undefined;

/** A graded table tells its par before the first move. */
export const showsPar = (game: Game): boolean =>
  game.turns.length === 0 && !game.isGuided && !!gradeOf(game.table);

/** A first visit, at the deal. The table then says what to do, and offers the guide. */
export const isAtFirstDeal = (game: Game, isFirstVisit: boolean): boolean =>
  isFirstVisit && !game.rival && game.history.cursor === 0;
