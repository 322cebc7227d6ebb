import type { ActionView } from './action';
import type { Screen } from './screen';
import type { Settings } from './settings';
import type { SyncMark } from './sync';
import type { TableView } from './table-view';

export interface Status {
  readonly text: string;
  /**
   * A `quiet` line lies on the felt, as does `narration` unless it is hidden.
   * A `brief` one stands out for a moment, a `passing` one then goes, and a `loud` one stays.
   */
  readonly tone: 'narration' | 'quiet' | 'brief' | 'passing' | 'loud';
}

/** All that layout, input, scene and page know of the state. It does not say which activity is on. */
export interface Description {
  readonly table: TableView;
  readonly actions: readonly ActionView[];
  readonly status: Status;
  /** The screen that is open over the table. */
  readonly screen: Screen['name'] | null;
  readonly settings: Settings;
  readonly language: string;
  /** How far the player has slid a table that is wider than the window, in pixels. */
  readonly askedPan: number;
  readonly isPrivate: boolean;
  readonly sync?: SyncMark;
  readonly isAtKeys: boolean;
  /** A table was asked for that may be long in coming. */
  readonly isWaiting: boolean;
}
