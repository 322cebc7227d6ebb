import { type History, positionAt } from '../engine/history';
import { isWon } from '../engine/position';
import type { Game } from '../record/game';
import type { TableRequest } from '../tables/request';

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
        | 'hand-over'
        | 'hopeless'
        | 'show-me'
        | 'safekeeping';
    }
  /** With an `id`, that history is being corrected. */
  | { readonly name: 'history'; readonly id?: string }
  | { readonly name: 'leave'; readonly request: TableRequest }
  | { readonly name: 'give-up' | 'challenge' | 'compare'; readonly game: Game }
  | { readonly name: 'book'; readonly part: BookPart };

/** The screens that `#screen=` opens, by their public names. */
export const LINKED_SCREENS = {
  lobby: { name: 'menu' },
  settings: { name: 'settings' },
  book: { name: 'book', part: 'record' },
  backup: { name: 'book', part: 'keep' },
  history: { name: 'history' },
  paste: { name: 'paste' },
  'hand-over': { name: 'hand-over' },
} as const satisfies Record<string, Sheet>;

/** The value of `data-screen`. */
export function screenNameOf(sheet: Sheet): string {
  if (sheet.name === 'menu') return 'lobby';
  return sheet.name === 'book' && sheet.part === 'keep' ? 'backup' : sheet.name;
}

/** A won table has its sheet, with the way to the next. */
export const sheetAt = (history: History): Sheet | null =>
  isWon(positionAt(history)) ? { name: 'win' } : null;

/** Where closing a sheet leads. One that belongs to the book or to a win goes back there, and the rest to the table. */
export function sheetBeneath(sheet: Sheet | null, onTable: Game): Sheet | null {
  switch (sheet?.name) {
    case 'erase':
      return { name: 'book', part: 'keep' };
    case 'history':
      return { name: 'book', part: 'record' };
    case 'challenge':
    case 'compare':
      return (sheet.game.id === onTable.id && sheetAt(onTable.history)) || { name: 'book', part: 'log' };
    default:
      return null;
  }
}
