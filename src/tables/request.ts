import type { Position } from '../engine/position';
import { CLASSIC, rulesOf } from '../engine/rules';
import type { PuzzleRequest } from '../puzzles/puzzle';
import { type Help, helpForRetry, type Rival, type Venue } from '../record/attempt';
import { type Game, startOf } from '../record/game';
import { isNumbered, type NumberedTable, type Series, seriesOf, viaOf } from '../record/table';
import { type Grade, gradeOf } from './grades';
import { GUIDED_DEAL, isGuidedGame } from './guide';
import { dealAfter } from './known-deals';

/** Easy tables are a kind of their own. */
type HarderGrade = Exclude<Grade, 'easy'>;

/** Which cards are wanted. */
export type TableChoice =
  | ({ readonly by: 'lot' } & (Series | { readonly kind: 'shuffle' }))
  | { readonly by: 'grade'; readonly grade: HarderGrade }
  /** A table of this grade, or else of any. The player has not chosen that, so a newcomer's is one that suits them. */
  | { readonly by: 'default'; readonly grade?: Grade }
  /** One that suits the player's rating, or the Ladder's next. */
  | { readonly by: 'rated' | 'ladder' }
  /** Without `after`, it goes on from the last Tour table in the book. */
  | { readonly by: 'tour'; readonly after?: number }
  | ({ readonly by: 'number' } & NumberedTable)
  /** Without a date, tonight's. */
  | { readonly by: 'evening'; readonly date?: string }
  /** With the kind `shuffle`, a shuffled deck to be played again. */
  | { readonly by: 'board'; readonly kind: 'shuffle' | 'board'; readonly start: Position };

/** Moves that were taken back. They follow move `from`, counting through the link's moves and then its undone lines. */
export interface UndoneLine {
  readonly from: number;
  readonly moves: readonly string[];
}

/** A request for a table. Only `new` gives up the game in progress. Moves are in notation. */
export interface TableRequest {
  /**
   * `new` and `guide` have no moves. `link` plays them at once, and `practice` does too but never counts.
   * `study` is `link`, but a whole win would leave nothing to play, so it waits as Redo. `replay` plays them
   * in a review, over the game on the table, and `review` opens that at the last of them.
   */
  readonly use: 'new' | 'guide' | 'link' | 'practice' | 'study' | 'replay' | 'review';
  readonly table: TableChoice;
  readonly moves?: readonly string[];
  readonly undone?: readonly UndoneLine[];
  /** What the player has been told of the table beforehand. */
  readonly help?: readonly Help[];
  /** The id that a match expects of the game. */
  readonly id?: string;
  readonly rival?: Rival;
}

/** The player's part in the match with this id: its game, or else its result. */
export interface MatchRequest {
  readonly use: 'match';
  readonly id: string;
}

/** A link that carries a friend's win, or a game from another device. `table` is what is left if it will not open. */
export interface SealedRequest {
  readonly use: 'challenge' | 'continue';
  readonly sealed: string;
  readonly table?: TableChoice;
}

/** All that the dealer can be asked for. */
export type AnyRequest = TableRequest | PuzzleRequest | SealedRequest | MatchRequest;

export const isSealed = (request: AnyRequest): request is SealedRequest =>
  request.use === 'challenge' || request.use === 'continue';

export const isTableRequest = (request: AnyRequest): request is TableRequest =>
  request.use !== 'puzzle' && request.use !== 'match' && !isSealed(request);

/** What it brings depends on what has been played. */
export function waitsForBook(request: AnyRequest | null): boolean {
  if (request?.use === 'puzzle' || request?.use === 'challenge' || request?.use === 'match') return true;
  return ['tour', 'default', 'rated', 'ladder'].includes(request?.table?.by ?? '');
}

/** It waits for the book or for more code, which may take long enough to need saying. */
export const isSlowRequest = (request: AnyRequest | null): boolean =>
  waitsForBook(request) || (!!request && isSealed(request));

export const newTable = (table: TableChoice): TableRequest => ({ use: 'new', table });

/** It puts the game in progress aside, as a link does. */
export const LADDER_REQUEST: TableRequest = { use: 'link', table: { by: 'ladder' }, moves: [] };

export const GUIDE_REQUEST: TableRequest = {
  use: 'guide',
  table: { by: 'number', kind: 'classic', deal: GUIDED_DEAL },
};

/** New game keeps the Tour, a run on the Ladder, Suits you, Any table, a shuffle or other rules. After any other table it keeps the grade. */
export function tableAfter(game: Game): TableChoice {
  if (isGuidedGame(game)) return { by: 'rated' };
  if (game.rung && !game.isPractice) return { by: game.result?.isClean ? 'ladder' : 'rated' };
  const { table, history } = game;
  const { kind } = table;
  const via = viaOf(table);
  if (via === 'any') return { by: 'default' };
  if (via === 'rated') return { by: via };
  if (via && isNumbered(table))
    return via === 'tour' ? { by: via, after: table.deal } : { by: 'grade', grade: via };
  if (kind === 'easy' || kind === 'shuffle') return { by: 'lot', kind };
  if (history.start.rules !== CLASSIC) return { by: 'lot', ...seriesOf(history.start.rules) };
  return { by: 'default', grade: gradeOf(table) };
}

export function sameTable(venue: Venue): TableChoice {
  const { table } = venue;
  if (table.kind === 'evening') return { by: 'evening', date: table.date };
  return isNumbered(table)
    ? { by: 'number', ...table }
    : { by: 'board', kind: table.kind, start: startOf(venue) };
}

/** Other cards, by the same rules and of about the same grade. */
export function tableLike({ table, rules }: Venue): TableChoice {
  if (rulesOf(rules) !== CLASSIC) return { by: 'lot', ...seriesOf(rulesOf(rules)) };
  const grade = gradeOf(table) ?? 'medium';
  return grade === 'easy' ? { by: 'lot', kind: grade } : { by: 'grade', grade };
}

/** A new attempt at a game's table, with the same race. */
export const playAgain = (game: Game): TableRequest => ({
  use: 'new',
  table: sameTable(game),
  rival: game.rival,
  help: helpForRetry(game),
});

/** A deal that is proved lost, and the next one to offer in its place. */
export interface LostDeal {
  readonly lost: NumberedTable;
  readonly next: number;
  readonly instead: TableRequest;
}

export function lostDeal(
  lost: NumberedTable,
  use: TableRequest['use'],
  next = dealAfter(lost.deal, lost),
): LostDeal {
  const table = { by: 'number', ...lost, deal: next } as const;
  return { lost, next, instead: use === 'new' ? { use, table } : { use: 'link', table, moves: [] } };
}
