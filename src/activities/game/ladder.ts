// What a table of the Ladder does without.

import type { Settings } from '../../contract/settings';
import { isOnLadder } from '../../record/attempt';
import type { Game } from '../../record/game';

const BARRED: readonly string[] = ['restart', 'hint', 'rewind', 'show-me', 'bookmark', 'jump'];

/** Undo is not among these, since it still takes back a slip of the thumb. */
export const isBarred = (game: Game, commandType: string): boolean =>
  isOnLadder(game) && BARRED.includes(commandType);

/** The lamp stays as the player set it, and is only out for this table. */
export const seesOutlook = (game: Game, { showsOutlook }: Settings): boolean =>
  showsOutlook && !isOnLadder(game);
