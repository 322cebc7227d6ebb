import type { Book } from '../book/book';
import type { Knowledge } from '../coach/knowledge';
import { type History, movesMade, positionAt } from '../engine/history';
import { isWon, type Position } from '../engine/position';
import type { Game } from '../record/game';
import type { OtherItems } from '../record/other-items';
import type { AnyRequest } from '../tables/request';
import type { GameEvent } from './event';
import { isCovered, type Mode, PLAYING, reviewOf, sittingOf } from './mode';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import type { Sheet } from './sheet';

/** `silent` is a worker that would not start or died, and `error` is a bug in the solver. */
export type SolverFailure = 'silent' | 'error';

/** A newer release waits once this one is `outdated`, and the player has asked for it when `switching`. */
export type Release = 'latest' | 'outdated' | 'switching';

/** The backup file that is written again after every game. */
export interface KeptFile {
  readonly name: string;
  /** A `paused` one waits for the browser's permission, and is `resuming` while that is asked for. */
  readonly standing: 'working' | 'paused' | 'resuming' | 'failed' | 'unreadable';
}

export interface State {
  readonly game: Game;
  readonly mode: Mode;
  /** The other open games, the latest first. */
  readonly aside: readonly Game[];
  /** The last games to leave for good. They stay here so that storage sees how they ended. */
  readonly justEnded: readonly Game[];
  /** Null until it has been read. */
  readonly book: Book | null;
  /** Those of this visit, and the store's once they have been read. */
  readonly otherItems: OtherItems;
  readonly hasReadOtherItems: boolean;
  readonly isPrivate: boolean;
  readonly isFirstVisit: boolean;
  /** The player has moved the focus by keyboard, so the table names its keys. */
  readonly isAtKeys: boolean;
  /** The ids of the games that may be going on on another device. */
  readonly handedOver: readonly string[];
  /** A failure is told until the next move, and never again. */
  readonly storage: 'working' | 'failed' | 'told';
  readonly keptFile: KeptFile | null;
  readonly release: Release;
  readonly settings: Settings;
  /** The language that is spoken now, and the one that a link has asked for in place of the setting. */
  readonly language: string;
  readonly linkLanguage: string | null;
  /** The wanted language could not be fetched. Choosing one clears this. */
  readonly hasLanguageFailed: boolean;
  readonly sheet: Sheet | null;
  /** A table or a puzzle that the dealer has yet to bring. */
  readonly request: AnyRequest | null;
  /** The latest event, which the status line puts into words. */
  readonly notice: GameEvent | null;
  readonly knowledge: Knowledge;
  /** Kept apart from knowledge, since it says nothing of the position. An answer clears it. */
  readonly solverFailure: SolverFailure | null;
  /** How far a table that is wider than the screen has been slid, in pixels. */
  readonly pan: number;
  /** The table cannot be seen: it is still loading, or its tab is in the background. */
  readonly isHidden: boolean;
  /** Another tab made the last move, so the clock is that tab's to run or to pause. */
  readonly isFollowing: boolean;
  /** While the clock runs: the uptime to which `game.elapsed` is counted. */
  readonly clockAt: number | null;
}

export const initialState = (game: Game, settings: Settings = DEFAULT_SETTINGS): State => ({
  game,
  mode: PLAYING,
  aside: [],
  justEnded: [],
  book: null,
  otherItems: new Map(),
  hasReadOtherItems: false,
  isPrivate: false,
  isFirstVisit: false,
  isAtKeys: false,
  handedOver: [],
  storage: 'working',
  keptFile: null,
  release: 'latest',
  settings,
  language: 'en',
  linkLanguage: null,
  hasLanguageFailed: false,
  sheet: null,
  request: null,
  notice: null,
  knowledge: new Map(),
  solverFailure: null,
  pan: 0,
  isHidden: true,
  isFollowing: false,
  clockAt: null,
});

/** The game whose cards lie on the table. */
export const shownGame = (state: State): Game => reviewOf(state)?.game ?? state.game;

export const shownHistory = (state: State): History =>
  reviewOf(state)?.steps ?? (sittingOf(state) ?? state.game).history;

export const knowledgeOf = (state: State): Knowledge =>
  (reviewOf(state) ?? sittingOf(state) ?? state).knowledge;

export const positionOf = (state: State): Position => positionAt(shownHistory(state));

/** With all cards home, a win has the count of its result, whatever was played after Finish was offered. */
export function moveCountOf(state: State): number {
  const { result } = state.game;
  const isOver = !isCovered(state) && result?.outcome === 'won' && isWon(positionOf(state));
  return isOver ? result.moves : movesMade(shownHistory(state)).length;
}

/** The table is untouched, or won. */
export const isBetweenGames = ({ game, mode }: State): boolean =>
  mode.kind === 'playing' && !game.isGuided && (game.turns.length === 0 || isWon(positionAt(game.history)));

/** A first visit, at the deal. The table then says what to do, and offers the guide. */
export const isNewcomer = ({ isFirstVisit, game }: State): boolean =>
  isFirstVisit && !game.rival && game.history.cursor === 0;

/** Private play, and play without storage, last only as long as the page. */
export const survivesReload = ({ isPrivate, storage }: State): boolean => !isPrivate && storage === 'working';

export const offersUpdate = (state: State): boolean =>
  state.release !== 'latest' && isBetweenGames(state) && survivesReload(state);

export const withGame = (state: State, change: Partial<Game>): State => ({
  ...state,
  game: { ...state.game, ...change },
});

/** What a command leads to. */
export interface Outcome {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

export const outcome = (state: State, ...events: GameEvent[]): Outcome => ({ state, events });
