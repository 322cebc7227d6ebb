import type { Play } from '../activities/game/play';
import { playOf } from '../activities/game/play';
import type { Book } from '../book/book';
import { type Circles, NO_CIRCLES } from '../contract/circles';
import type { TableEvent } from '../contract/event';
import type { Settings } from '../contract/settings';
import { DEFAULT_SETTINGS } from '../contract/settings';
import { type Sync, UNLINKED } from '../contract/sync';
import { positionAt } from '../engine/history';
import { isWon } from '../engine/position';
import type { Game } from '../record/game';
import type { OtherItems } from '../record/other-items';
import type { AnyRequest } from '../tables/request';
import type { Report } from './report';
import type { Entry } from './stack';
import { NO_STACK, overlayOf } from './stack';

/** A newer release waits once this one is `outdated`, and the player has asked for it when `switching`. */
export type Release = 'latest' | 'outdated' | 'switching';

/** The backup file that is written again after every game. */
export interface KeptFile {
  readonly name: string;
  /** A `paused` one waits for the browser's permission, and is `resuming` while that is asked for. */
  readonly standing: 'working' | 'paused' | 'resuming' | 'failed' | 'unreadable';
}

/** When the book was last copied out, and when the reminder was last put off. Milliseconds since 1970, or 0. */
export interface BackupDates {
  readonly madeAt: number;
  readonly putOffAt: number;
}

export interface State {
  /** The player's own game, which lies beneath the whole stack. */
  readonly play: Play;
  /** What is open over it, from the bottom up. */
  readonly stack: readonly Entry[];
  /** What Back has closed, in the order in which Forward would open it again. */
  readonly ahead: readonly Entry[];
  /** A table or a puzzle that the dealer has yet to bring. */
  readonly request: AnyRequest | null;
  /** News from outside the table. It stands until the player does something else. */
  readonly report: Report | null;

  /** The other open games, the latest first. */
  readonly aside: readonly Game[];
  /** The last games to leave for good. They stay here so that storage sees how they ended. */
  readonly justEnded: readonly Game[];
  /** A game from the book that a review has bookmarked. It stays here so that storage sees that. */
  readonly justBookmarked: readonly Game[];
  /** The ids of the games that may be going on on another device. */
  readonly handedOver: readonly string[];
  /**
   * The keys of the positions for which a hint or a solution was shown that no result has paid for yet. A game that
   * begins in one, or reaches one, has had help.
   */
  readonly hintedPositions: readonly string[];
  /** Null until it has been read. */
  readonly book: Book | null;
  /** Those of this visit, and the store's once they have been read. */
  readonly otherItems: OtherItems;
  readonly hasReadOtherItems: boolean;

  /** A failure is told until the next move, and never again. */
  readonly storage: 'working' | 'failed' | 'told';
  readonly keptFile: KeptFile | null;
  readonly backupDates: BackupDates;
  readonly sync: Sync;
  readonly circles: Circles;
  readonly release: Release;

  readonly settings: Settings;
  /** The language that is spoken now, and the one that a link has asked for in place of the setting. */
  readonly language: string;
  readonly linkLanguage: string | null;
  /** The wanted language could not be fetched. Choosing one clears this. */
  readonly hasLanguageFailed: boolean;

  readonly isPrivate: boolean;
  readonly isFirstVisit: boolean;
  /** Nothing has happened on the table since the page loaded. */
  readonly hasJustArrived: boolean;
  /** The player has moved the focus by keyboard, so the table names its keys. */
  readonly isAtKeys: boolean;
  /** How far a table that is wider than the screen has been slid, in pixels. */
  readonly pan: number;
  /** The table cannot be seen: it is still loading, or its tab is in the background. */
  readonly isHidden: boolean;
  /** When the page was last shown and hidden, and when the player last chose a game or acted in one here, or 0. */
  readonly shownAt: number;
  readonly hiddenAt: number;
  readonly playedAt: number;
  /** Another tab made the last move, so the clock is that tab's to run or to pause. */
  readonly isFollowing: boolean;
  /** While the clock runs: the uptime to which the game's `elapsed` is counted. */
  readonly clockAt: number | null;
}

export const initialState = (game: Game, settings: Settings = DEFAULT_SETTINGS): State => ({
  play: playOf(game),
  ...NO_STACK,
  request: null,
  report: null,
  aside: [],
  justEnded: [],
  justBookmarked: [],
  handedOver: [],
  hintedPositions: [],
  book: null,
  otherItems: new Map(),
  hasReadOtherItems: false,
  storage: 'working',
  keptFile: null,
  backupDates: { madeAt: 0, putOffAt: 0 },
  sync: UNLINKED,
  circles: NO_CIRCLES,
  release: 'latest',
  settings,
  language: 'en',
  linkLanguage: null,
  hasLanguageFailed: false,
  isPrivate: false,
  isFirstVisit: false,
  hasJustArrived: true,
  isAtKeys: false,
  pan: 0,
  isHidden: true,
  shownAt: 0,
  hiddenAt: 0,
  playedAt: 0,
  isFollowing: false,
  clockAt: null,
});

export const withGame = (state: State, game: Game): State =>
  game === state.play.game ? state : { ...state, play: { ...state.play, game } };

/** The game on the table, and those put aside. */
export const gamesInHand = ({ play, aside }: State): Game[] => [play.game, ...aside];

/** The player's own game is on the table, and neither paused nor played by the solver. */
export const isAtOwnGame = (state: State): boolean => !overlayOf(state) && state.play.mode === 'playing';

/** The table is untouched, or won. */
export function isBetweenGames(state: State): boolean {
  const { isGuided, turns, history } = state.play.game;
  return isAtOwnGame(state) && !isGuided && (turns.length === 0 || isWon(positionAt(history)));
}

/** Private play, and play without storage, last only as long as the page. */
export const survivesReload = ({ isPrivate, storage }: State): boolean => !isPrivate && storage === 'working';

export const offersUpdate = (state: State): boolean =>
  state.release !== 'latest' && isBetweenGames(state) && survivesReload(state);

/** What a command leads to. */
export interface Change {
  readonly state: State;
  readonly events: readonly TableEvent[];
}

export const change = (state: State, ...events: TableEvent[]): Change => ({ state, events });
