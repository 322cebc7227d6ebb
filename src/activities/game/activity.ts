import type { Activity } from '../activity';
import { gameActions } from './actions';
import type { GameCommand, Play } from './play';
import { gameQuestion } from './question';
import { reduceGame } from './reduce';
import { gameStatus } from './status';
import { gameTable } from './table';

/** The player's own game. Storage keeps it, so it needs no snapshot. */
export const gameActivity: Activity<Play, GameCommand> = {
  reduce: reduceGame,
  table: gameTable,
  actions: gameActions,
  status: gameStatus,
  question: gameQuestion,
};
