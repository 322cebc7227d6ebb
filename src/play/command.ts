import type { Book } from '../book/book';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Pile } from '../engine/pile';
import type { Answer, Question } from '../engine/verdict';
import type { Puzzle, PuzzleChoice } from '../puzzles/puzzle';
import type { Game } from '../record/game';
import type { Branch } from '../record/move-tree';
import type { OtherItem } from '../record/other-items';
import type { TurnId } from '../record/turn-tree';
import { type AnyRequest, newTable, tableAfter } from '../tables/request';
import type { Report } from './event';
import type { Search } from './mode';
import type { Settings } from './settings';
import type { Sheet } from './sheet';
import type { KeptFile, Release, SolverFailure } from './state';

/** What a hand can do to the cards. These name a card, so a late one cannot move another. */
export type HandCommand =
  /** `tap-again` is the second or a later tap of a quick series on one spot. */
  | { readonly type: 'tap' | 'tap-again' | 'select'; readonly pile: Pile; readonly card?: Card }
  | { readonly type: 'lift'; readonly card: Card; readonly by: 'drag' | 'notation' }
  | { readonly type: 'drop'; readonly card: Card; readonly to: Pile }
  /** The move just typed is to carry this many cards instead. */
  | { readonly type: 'recount'; readonly cards: number }
  | { readonly type: 'put-back' };

const OF_HAND: readonly HandCommand['type'][] = [
  'tap',
  'tap-again',
  'select',
  'lift',
  'drop',
  'recount',
  'put-back',
];

export const isHandCommand = (command: Command): command is HandCommand =>
  OF_HAND.some((type) => type === command.type);

/** The commands whose meaning depends on the mode. */
export type ModeCommand =
  | HandCommand
  | { readonly type: 'undo' | 'redo' | 'restart' | 'finish' | 'hint' | 'rewind' | 'pause' | 'close-review' }
  | { readonly type: 'send-safe' | 'solution' | 'close-puzzle' }
  | { readonly type: 'find'; readonly search: Search }
  | { readonly type: 'show-me'; readonly confirmed?: boolean }
  /** The next move of a replay, or of the solver's line, is due. */
  | { readonly type: 'beat' }
  /** To a step of a review's game, or of one of its side lines. */
  | { readonly type: 'scrub'; readonly to: number; readonly branch?: Branch }
  | { readonly type: 'key-move'; readonly way: 'next' | 'previous' }
  | { readonly type: 'preview'; readonly move: Move | null };

export type Command =
  | ModeCommand
  | {
      readonly type:
        | 'tick'
        | 'storage-failed'
        | 'storage-back'
        | 'language-failed'
        | 'leave-guide'
        | 'at-keys';
    }
  | { readonly type: 'review'; readonly game: Game; readonly isPlaying: boolean; readonly step?: number }
  /** Without a `turn`, it marks the position shown. A null name removes the bookmark. */
  | { readonly type: 'bookmark'; readonly turn?: TurnId; readonly name: string | null }
  | { readonly type: 'jump'; readonly turn: TurnId }
  | { readonly type: 'request'; readonly request: AnyRequest; readonly confirmed?: boolean }
  | { readonly type: 'pose'; readonly puzzle: Puzzle; readonly id: string; readonly asked: PuzzleChoice }
  /** With `isAll`, these are all that the store has. */
  | { readonly type: 'other-items'; readonly otherItems: readonly OtherItem[]; readonly isAll?: boolean }
  | { readonly type: 'seat' | 'resume' | 'erased'; readonly game: Game }
  /** A game is `handed-over` once its link has been made, and `taken-back` when a link brings it here. */
  | { readonly type: 'give-up' | 'handed-over' | 'taken-back'; readonly id: string }
  /** Copies from the store: of the games in hand, and of any other that is open. */
  | { readonly type: 'merge'; readonly games: readonly Game[] }
  | { readonly type: 'book'; readonly book: Book }
  | { readonly type: 'answer'; readonly question: Question; readonly answer: Answer }
  | { readonly type: 'solver-failed'; readonly failure: SolverFailure }
  | { readonly type: 'report'; readonly report: Report }
  | { readonly type: 'sheet'; readonly sheet: Sheet | null }
  | { readonly type: 'set'; readonly settings: Partial<Settings> }
  | { readonly type: 'kept-file'; readonly keptFile: KeptFile | null }
  | { readonly type: 'update'; readonly stage: Release }
  | { readonly type: 'link-language' | 'spoken'; readonly language: string }
  | { readonly type: 'pan'; readonly to: number }
  | { readonly type: 'visibility'; readonly isHidden: boolean };

export type Dispatch = (command: Command) => void;

/** When a command was given. */
export interface Moment {
  /** Milliseconds on a monotonic clock. */
  readonly uptime: number;
  /** Milliseconds since 1970, by the system's clock. */
  readonly date: number;
}

export const openSheet = (sheet: Sheet | null): Command => ({ type: 'sheet', sheet });

export const askFor = (request: AnyRequest): Command => ({ type: 'request', request });
export const askForPuzzle = (choice: PuzzleChoice): Command => askFor({ use: 'puzzle', choice });

export const newGameAfter = (game: Game): Command => askFor(newTable(tableAfter(game)));
