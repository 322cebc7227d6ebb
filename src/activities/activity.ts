// An activity is what is happening on the table: the player's game, a review, a puzzle. This is all that the
// rest of the game knows of one.

import type { Book } from '../book/book';
import type { ActionView } from '../contract/action';
import type { Status } from '../contract/description';
import type { TableEvent } from '../contract/event';
import type { HandCommand } from '../contract/hand';
import type { Screen } from '../contract/screen';
import type { Settings } from '../contract/settings';
import type { SolverFailure, TableView } from '../contract/table-view';
import type { Position } from '../engine/position';
import type { Answer, Question } from '../engine/verdict';
import type { PuzzleChoice } from '../puzzles/puzzle';
import type { Help } from '../record/attempt';
import type { Game } from '../record/game';
import type { OtherItem, OtherItems } from '../record/other-items';
import type { TurnId } from '../record/turn-tree';
import type { AnyRequest, TableChoice } from '../tables/request';

/** What an activity may read of the world around it. The player's game is not part of that. */
export interface Context {
  readonly settings: Settings;
  /** None until it has been read. */
  readonly book: Book | null;
  readonly otherItems: OtherItems;
  readonly hasReadOtherItems: boolean;
  readonly isPrivate: boolean;
  readonly isAtKeys: boolean;
  readonly isFirstVisit: boolean;
  /** What New game would deal. */
  readonly nextTable: TableChoice;
}

/** Commands that any activity may be sent. It ignores those that mean nothing to it. */
export type CommonCommand =
  | HandCommand
  /** It has come onto the table. */
  | { readonly type: 'show' }
  /** The player has turned to a screen, or made this request. */
  | { readonly type: 'interrupt'; readonly request?: AnyRequest }
  /** The time that `beatMs` asked for has passed. */
  | { readonly type: 'beat' }
  | { readonly type: 'answer'; readonly question: Question; readonly answer: Answer }
  | { readonly type: 'solver-failed'; readonly failure: SolverFailure }
  /** Without a `turn`, it marks the position shown. A null name removes the bookmark. */
  | { readonly type: 'bookmark'; readonly turn?: TurnId; readonly name: string | null }
  | { readonly type: 'jump'; readonly turn: TurnId };

/** Without a `step`, a review opens on the turning point, and with `isTrying` goes on to Try again. */
export interface ReviewOpening {
  readonly step?: number;
  readonly isPlaying?: boolean;
  readonly isTrying?: boolean;
}

/** What an activity may ask of the app, from an action or as part of an outcome. */
export type Effect =
  | { readonly type: 'open'; readonly screen: Screen }
  /** `close-screens` goes back to the activity on the table, and `close-activity` goes on to what is beneath it. */
  | { readonly type: 'back' | 'close-screens' | 'close-activity' }
  | { readonly type: 'request'; readonly request: AnyRequest; readonly confirmed?: boolean }
  | ({ readonly type: 'review'; readonly game: Game } & ReviewOpening)
  | { readonly type: 'set'; readonly settings: Partial<Settings> }
  /** With `isAll`, these are all that the store has. */
  | { readonly type: 'other-items'; readonly otherItems: readonly OtherItem[]; readonly isAll?: boolean }
  /** The player has been told this much of a position, which is help in any open game that has been there. */
  | { readonly type: 'helped'; readonly position: Position; readonly help: Help }
  /** This copy of a game has new bookmarks. */
  | { readonly type: 'keep-bookmarks'; readonly game: Game };

export const openScreen = (screen: Screen): Effect => ({ type: 'open', screen });
export const askFor = (request: AnyRequest): Effect => ({ type: 'request', request });
export const askForPuzzle = (choice: PuzzleChoice): Effect => askFor({ use: 'puzzle', choice });
export const BACK: Effect = { type: 'back' };
export const CLOSE_SCREENS: Effect = { type: 'close-screens' };

export interface Action<OwnCommand = never> extends ActionView {
  readonly command: OwnCommand | CommonCommand | Effect;
}

/** What a command leads to. */
export interface Outcome<Own> {
  readonly own: Own;
  readonly events: readonly TableEvent[];
  readonly effects?: readonly Effect[];
}

export const outcome = <Own>(own: Own, ...events: TableEvent[]): Outcome<Own> => ({ own, events });

/** `Own` is the activity's state, and `OwnCommand` the commands that only it knows. */
export interface Activity<Own, OwnCommand = never> {
  /** `date` is in milliseconds since 1970. */
  reduce(own: Own, command: OwnCommand | CommonCommand, context: Context, date: number): Outcome<Own>;
  table(own: Own, context: Context): TableView;
  actions(own: Own, context: Context): Action<OwnCommand>[];
  /** `event` is the latest, or null before there has been one. */
  status(own: Own, context: Context, event: TableEvent | null): Status;
  /** What the solver should be working on now, if anything. */
  question(own: Own): Question | undefined;
  /** How it lasts through a reload: as JSON, and back again. `restore` may give nothing, or throw. */
  readonly snapshot?: {
    save(own: Own): unknown;
    restore(saved: unknown): Own | undefined;
  };
}
