// The player's rating for whole games. It is derived from the results, so it needs no storing and no merging.

import type { DealRange } from '../formats/deal-ranges';
import { expectedScore, strengthAfter } from '../puzzles/glicko';
import type { Score } from '../record/attempt';
import { LOST_DEAL } from '../tables/evening';
import { CLASSIC_DEALS, type Draw } from '../tables/known-deals';
import { dealsOfLevel, LEVELS, levelOf, ratingOfLevel } from '../tables/levels';
import type { Book, Summary } from './book';
import { isEarlier } from './evenings';
import { tourDeal } from './tour';

const FIRST = { rating: 1200, deviation: 250 };
const LEAST_DEVIATION = 50;
/** Until so many games are rated, the rating is too unsure to be shown. */
export const GAMES_TO_SHOW = 10;
/** A table that suits a player is one on which they should score this. */
const SUITED_SCORE = 0.75;

export interface RatedGame {
  readonly game: Summary;
  /** The player's, after it. */
  readonly rating: number;
  readonly change: number;
}

function scoreOf({ outcome, isClean, solverMoves, help = [] }: Score): number {
  if (outcome === 'lost' || solverMoves > 0 || help.includes('hint') || help.includes('outlook')) return 0;
  return isClean ? 1 : 0.5;
}

/** By deal: the first game at that table, practice included. */
function firstGames(book: Book): Map<number, Summary> {
  const firsts = new Map<number, Summary>();
  for (const game of book.games.values()) {
    const deal = tourDeal(game.table);
    const first = deal && firsts.get(deal);
    if (deal && deal !== LOST_DEAL && (!first || isEarlier(game, first))) firsts.set(deal, game);
  }
  return firsts;
}

function tablesIn(ranges: readonly DealRange[]): Uint8Array {
  const tables = new Uint8Array(CLASSIC_DEALS + 1);
  for (const [first, last] of ranges) tables.fill(1, first, last + 1);
  return tables;
}

/** Only a first attempt at a graded table is rated. One that was `carried` over has had its first elsewhere. */
export function ratedGames(
  book: Book,
  results: readonly Summary[],
  carried: readonly DealRange[],
): RatedGame[] {
  const firsts = firstGames(book);
  const wonElsewhere = tablesIn(carried);
  const rated: RatedGame[] = [];
  let strength = FIRST;
  for (const game of results) {
    const deal = tourDeal(game.table);
    if (!deal || firsts.get(deal) !== game || wonElsewhere[deal]) continue;
    const before = Math.round(strength.rating);
    const expected = expectedScore(strength.rating, ratingOfLevel(levelOf(deal)));
    strength = strengthAfter(strength, expected, scoreOf(game.result) - expected, LEAST_DEVIATION);
    const rating = Math.round(strength.rating);
    rated.push({ game, rating, change: rating - before });
  }
  return rated;
}

export const ratingAfterGames = (rated: readonly RatedGame[]): number => rated.at(-1)?.rating ?? FIRST.rating;

/** Every level, from the one that suits a rating best. */
export function levelsBySuit(rating: number): number[] {
  const gapOf = (level: number) => Math.abs(expectedScore(rating, ratingOfLevel(level)) - SUITED_SCORE);
  return Array.from({ length: LEVELS }, (_, index) => index + 1).sort((a, b) => gapOf(a) - gapOf(b));
}

/** A table that suits the player, and that they have not played. Once they have played them all, any of the right level. */
export function suitedDeal(
  book: Book,
  results: readonly Summary[],
  carried: readonly DealRange[],
  draw: Draw,
): number {
  const played = firstGames(book);
  const wonElsewhere = tablesIn(carried);
  const levels = levelsBySuit(ratingAfterGames(ratedGames(book, results, carried)));
  const freshOf = (level: number) =>
    dealsOfLevel(level).filter((deal) => !played.has(deal) && !wonElsewhere[deal]);
  const level = levels.find((each) => freshOf(each).length > 0);
  const deals = level ? freshOf(level) : dealsOfLevel(levels[0]);
  return deals[draw(deals.length)];
}
