import type { Effect } from '../activities/activity';
import type { ActivityCommand, Overlay } from '../activities/all';
import type { Book } from '../book/book';
import type { Circles } from '../contract/circles';
import type { Input } from '../contract/input';
import type { Screen } from '../contract/screen';
import type { Sync } from '../contract/sync';
import type { Game } from '../record/game';
import type { Report } from './report';
import type { Entry, ScreenMemory } from './stack';
import type { BackupDates, KeptFile, Release } from './state';

/** Commands that move through the stack, beside those that an activity may ask for. */
type StackCommand =
  | { readonly type: 'forward' | 'close-all' }
  | { readonly type: 'open-activity'; readonly overlay: Overlay }
  /** The dealer answers a request with a screen. */
  | { readonly type: 'show-instead'; readonly screen: Screen }
  | { readonly type: 'reopen'; readonly stack: readonly Entry[] }
  | { readonly type: 'remember'; readonly values: ScreenMemory };

/** Commands about which games there are. */
type GamesCommand =
  /** `last` says what becomes of the game on the table, if that is open. */
  | { readonly type: 'deal'; readonly game: Game; readonly last: 'put-aside' | 'give-up' }
  | { readonly type: 'resume' | 'erased'; readonly game: Game }
  /** A game is `handed-over` once its link has been made, and `taken-back` when a link brings it here. */
  | { readonly type: 'give-up' | 'handed-over' | 'taken-back'; readonly id: string }
  /** The keys of positions that another tab has had a hint for. */
  | { readonly type: 'hinted-elsewhere'; readonly keys: readonly string[] }
  /** Copies from the store: of the games in hand, and of any other that is open. */
  | { readonly type: 'merge'; readonly games: readonly Game[] };

/** What the browser and the store have to tell. */
export type NewsCommand =
  | { readonly type: 'tick' | 'storage-failed' | 'storage-back' | 'language-failed' | 'linked' }
  | { readonly type: 'sync'; readonly sync: Sync }
  | { readonly type: 'circles'; readonly circles: Circles }
  | { readonly type: 'book'; readonly book: Book }
  | { readonly type: 'report'; readonly report: Report }
  | { readonly type: 'kept-file'; readonly keptFile: KeptFile | null }
  /** Only a later date replaces one. */
  | { readonly type: 'backup-dates'; readonly dates: Partial<BackupDates> }
  | { readonly type: 'update'; readonly stage: Release }
  | { readonly type: 'link-language' | 'spoken'; readonly language: string }
  | { readonly type: 'visibility'; readonly isHidden: boolean };

/** An `ActivityCommand` goes to the activity on the table, and the app carries out the rest. */
export type Command = ActivityCommand | Input | Effect | StackCommand | GamesCommand | NewsCommand;

export type Dispatch = (command: Command) => void;

/** When a command was given. */
export interface Moment {
  /** Milliseconds on a monotonic clock. */
  readonly uptime: number;
  /** Milliseconds since 1970, by the system's clock. */
  readonly date: number;
}
