import type { GameName } from '../engine/rules';
import type { CodeKind } from '../formats/link-code';
import type { Venue } from '../record/attempt';
import type { Game } from '../record/game';
import type { SharedGame } from '../record/shared-schema';
import type { TableRequest } from '../tables/request';

/** `keep` is the page of `devices`, turned to the backups. */
export type BookPart = 'record' | 'progress' | 'calendar' | 'tour' | 'log' | 'devices' | 'keep';

/** One of two games at a table. The player's own has no `name`. */
export interface Side {
  readonly name?: string;
  readonly game: SharedGame;
}

/** A dialog over the table. */
export type Screen =
  | {
      readonly name:
        | 'lobby'
        | 'keys'
        | 'bookmarks'
        | 'victory'
        | 'number'
        | 'erase'
        | 'share'
        | 'paste'
        | 'set-up'
        | 'screenshot'
        | 'screenshot-help'
        | 'rules'
        | 'learn'
        | 'puzzles'
        | 'settings'
        | 'new-game'
        | 'this-game'
        | 'put-aside'
        | 'veteran'
        | 'hand-over'
        | 'hopeless'
        | 'show-me'
        | 'outlook'
        | 'grades'
        | 'safekeeping'
        | 'device-code'
        | 'unlink'
        | 'change-code'
        | 'new-challenge'
        | 'remove-rival';
    }
  /** It shows the circle that was last seen, unless it `isList`. */
  | { readonly name: 'friends'; readonly isList?: boolean }
  | {
      readonly name: 'circle' | 'invite' | 'circle-settings' | 'leave-circle' | 'renew-circle';
      readonly id: string;
      /** The evening that the circle opens on, if not tonight. */
      readonly date?: string;
    }
  /** With a `text`, a link or a paste has brought the code, and it has yet to be checked. */
  | { readonly name: 'link' | 'join-circle'; readonly text?: string }
  | { readonly name: 'device' | 'match'; readonly id: string }
  /** `others-match` is an answer to a challenge that is not the player's. */
  | { readonly name: 'compare' | 'others-match'; readonly venue: Venue; readonly sides: readonly Side[] }
  /** With a `match`, the game is that match's challenge or answer. */
  | { readonly name: 'challenge'; readonly game: Game; readonly match?: string }
  /** With an `id`, that history is being corrected. */
  | { readonly name: 'history'; readonly id?: string }
  | { readonly name: 'cells'; readonly gameName: GameName }
  | { readonly name: 'leave'; readonly request: TableRequest }
  | { readonly name: 'give-up'; readonly game: Game }
  | { readonly name: 'book'; readonly part: BookPart };

const QUESTIONS: readonly Screen['name'][] = [
  'leave',
  'give-up',
  'show-me',
  'outlook',
  'erase',
  'hopeless',
  'safekeeping',
  'link',
  'unlink',
  'change-code',
  'join-circle',
  'leave-circle',
  'renew-circle',
];

/** It asks the player something. Once it is closed, neither Forward nor a reload asks again. */
export const isQuestion = ({ name }: Screen): boolean => QUESTIONS.includes(name);

/** The screen that asks what to do with a code that has been brought. */
export const screenForCode = (kind: CodeKind, text: string): Screen => ({
  name: kind === 'circle' ? 'join-circle' : 'link',
  text,
});

export const isAboutGame = (screen: Screen): screen is Extract<Screen, { game: Game }> =>
  screen.name === 'give-up' || screen.name === 'challenge';

/** The screens that `#screen=` opens, by their public names. */
export const LINKED_SCREENS = {
  lobby: { name: 'lobby' },
  'new-game': { name: 'new-game' },
  settings: { name: 'settings' },
  book: { name: 'book', part: 'record' },
  progress: { name: 'book', part: 'progress' },
  backup: { name: 'book', part: 'keep' },
  devices: { name: 'book', part: 'devices' },
  friends: { name: 'friends' },
  history: { name: 'history' },
  paste: { name: 'paste' },
  'set-up': { name: 'set-up' },
  'hand-over': { name: 'hand-over' },
} as const satisfies Record<string, Screen>;

/** The value of `data-screen`. */
export function publicNameOf(screen: Screen): string {
  if (screen.name === 'link' || screen.name === 'device-code') return 'devices';
  if (screen.name === 'circle' || screen.name === 'join-circle') return 'friends';
  if (screen.name !== 'book') return screen.name;
  if (screen.part === 'keep') return 'backup';
  return screen.part === 'devices' || screen.part === 'progress' ? screen.part : screen.name;
}
