// What a table of the Ladder does without.

import type { Settings } from '../../contract/settings';
import { isOnLadder } from '../../record/attempt';
import type { Game } from '../../record/game';
import type { Action } from '../activity';
import type { GameCommand } from './play';

type CommandType = Action<GameCommand>['command']['type'];

const BARRED: readonly CommandType[] = ['restart', 'hint', 'rewind', 'show-me', 'bookmark', 'jump', 'review'];

/** Undo is not among these, since it still takes back a slip of the thumb. */
export const isBarred = (game: Game, commandType: CommandType): boolean =>
  isOnLadder(game) && BARRED.includes(commandType);

/** The lamp stays as the player set it, and is only out for this table. */
export const seesOutlook = (game: Game, { showsOutlook }: Settings): boolean =>
  showsOutlook && !isOnLadder(game);
