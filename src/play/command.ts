import type { Book } from '../club/book';
import type { Game } from '../club/game';
import type { Order } from '../club/order';
import type { Card } from '../engine/card';
import type { Pile } from '../engine/pile';
import type { Question, Verdict } from '../engine/verdict';
import type { Settings } from './settings';
import type { Sheet } from './sheet';

/** What a hand can do to the cards. These name a card, so a late one cannot move another. */
export type HandCommand =
  | { readonly type: 'tap' | 'select'; readonly pile: Pile; readonly card?: Card }
  | { readonly type: 'lift'; readonly card: Card; readonly by: 'drag' | 'notation' }
  | { readonly type: 'drop'; readonly card: Card; readonly to: Pile }
  | { readonly type: 'release' };

/** The commands that move cards, which a pause blocks. */
export type PlayCommand =
  HandCommand | { readonly type: 'undo' | 'redo' | 'restart' | 'finish' | 'hint' | 'rewind' };

export type Command =
  | PlayCommand
  | { readonly type: 'pause' | 'tick' | 'storage-failed' | 'show-me' | 'close-review' | 'leave-guide' }
  /** The next move of a replay, or of the solver's line, is due. */
  | { readonly type: 'beat' }
  | { readonly type: 'review'; readonly game: Game; readonly isPlaying: boolean }
  | { readonly type: 'scrub'; readonly to: number; readonly showsBetter?: boolean }
  | { readonly type: 'order'; readonly order: Order; readonly confirmed?: boolean }
  | { readonly type: 'seat' | 'resume' | 'erased'; readonly game: Game }
  | { readonly type: 'answer'; readonly question: Question; readonly verdict: Verdict }
  | { readonly type: 'pan'; readonly to: number }
  | { readonly type: 'give-up'; readonly id: string }
  | { readonly type: 'aside'; readonly games: readonly Game[] }
  | { readonly type: 'book'; readonly book: Book }
  | { readonly type: 'remark'; readonly text: string }
  | { readonly type: 'report'; readonly text: string; readonly instead?: Order }
  | { readonly type: 'sheet'; readonly sheet: Sheet | null }
  | { readonly type: 'set'; readonly settings: Partial<Settings> }
  | { readonly type: 'visibility'; readonly hidden: boolean };

export type Dispatch = (command: Command) => void;

/** When a command was given. */
export interface Moment {
  /** Milliseconds on a monotonic clock. */
  readonly uptime: number;
  /** Milliseconds since 1970, by the system's clock. */
  readonly date: number;
}
