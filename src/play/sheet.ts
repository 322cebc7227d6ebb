import type { Game } from '../club/game';
import type { TableRequest } from '../club/request';
import { type History, positionAt } from '../engine/history';
import { isWon } from '../engine/position';

export type BookPart = 'record' | 'tour' | 'log' | 'keep';

/** The dialog that is open. What is typed or chosen inside it is its own affair. */
export type Sheet =
  | {
      readonly name:
        | 'menu'
        | 'keys'
        | 'bookmarks'
        | 'win'
        | 'number'
        | 'erase'
        | 'share'
        | 'paste'
        | 'rules'
        | 'learn'
        | 'puzzles'
        | 'settings'
        | 'family'
        | 'carry'
        | 'hand-over'
        | 'hopeless'
        | 'show-me'
        | 'safekeeping';
    }
  | { readonly name: 'leave'; readonly request: TableRequest }
  | { readonly name: 'give-up' | 'challenge' | 'compare'; readonly game: Game }
  | { readonly name: 'book'; readonly part: BookPart };

/** A won table has its sheet, with the way to the next. */
export const sheetAt = (history: History): Sheet | null =>
  isWon(positionAt(history)) ? { name: 'win' } : null;
