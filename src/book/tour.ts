import { CLASSIC } from '../engine/rules';
import type { DealRange } from '../formats/deal-ranges';
import { isOpen } from '../record/attempt';
import type { Game } from '../record/game';
import { isNumbered, rulesAt, type Table, viaOf } from '../record/table';
import { LOST_DEAL, WINNABLE_DEALS } from '../tables/evening';
import { CLASSIC_DEALS, dealAfter } from '../tables/known-deals';
import type { Summary } from './book';

// The 32,000 in order. All of it is derived from the results and from what was carried over.

/** What a table has come to. A loss stands only until the table is won. */
export const STITCH_NAMES = ['unplayed', 'lost', 'carried', 'won', 'clean'] as const;
export type Stitch = (typeof STITCH_NAMES)[number];

export interface Tour {
  /** Indices into STITCH_NAMES, by deal. */
  readonly stitches: Uint8Array;
  readonly won: number;
  /** The last table that was played as part of the Tour, or 0. */
  readonly last: number;
  /** The latest first. */
  readonly notYetWon: readonly { readonly deal: number; readonly at: number; readonly times: number }[];
}

const FIRST_WON = STITCH_NAMES.indexOf('carried');

/** The deal of a four-cell table among the 32,000. */
export const tourDeal = (table: Table): number | undefined =>
  isNumbered(table) && table.deal <= CLASSIC_DEALS && rulesAt(table) === CLASSIC ? table.deal : undefined;

export function tourOf(results: readonly Summary[], carried: readonly DealRange[]): Tour {
  const stitches = new Uint8Array(CLASSIC_DEALS + 1);
  for (const [first, last] of carried) stitches.fill(FIRST_WON, first, last + 1);
  stitches[LOST_DEAL] = 0;
  const losses = new Map<number, Tour['notYetWon'][number]>();
  for (const { table, result } of results) {
    const deal = tourDeal(table);
    if (!deal) continue;
    const stitch = result.outcome === 'lost' ? 'lost' : result.isClean ? 'clean' : 'won';
    stitches[deal] = Math.max(stitches[deal], STITCH_NAMES.indexOf(stitch));
    if (stitch === 'lost')
      losses.set(deal, { deal, at: result.at, times: (losses.get(deal)?.times ?? 0) + 1 });
  }
  const latest = results.findLast(({ table }) => viaOf(table) === 'tour');
  return {
    stitches,
    won: wonIn({ stitches }, 1, CLASSIC_DEALS),
    last: (latest && tourDeal(latest.table)) ?? 0,
    notYetWon: [...losses.values()]
      .filter(({ deal }) => stitches[deal] < FIRST_WON)
      .sort((a, b) => b.at - a.at),
  };
}

/** In whole percent, rounded down, of the tables that can be won. So it is 100 exactly when the Tour is done. */
export const percentWon = ({ won }: Tour): number => Math.floor((100 * won) / WINNABLE_DEALS);

export const stitchOf = ({ stitches }: Tour, deal: number): Stitch => STITCH_NAMES[stitches[deal]];

export const wonIn = ({ stitches }: Pick<Tour, 'stitches'>, first: number, count: number): number =>
  stitches.subarray(first, first + count).reduce((sum, stitch) => sum + Number(stitch >= FIRST_WON), 0);

/** The first table not yet won after this one, going round at the end. A Tour that is complete begins again. */
export function nextOfTour({ stitches, last }: Tour, after = last): number {
  for (let step = 0; step < CLASSIC_DEALS; step++) {
    const deal = ((after + step) % CLASSIC_DEALS) + 1;
    if (deal !== LOST_DEAL && stitches[deal] < FIRST_WON) return deal;
  }
  return dealAfter(after % CLASSIC_DEALS, { kind: 'classic' });
}

/** A Tour table that is begun is gone on with. */
export const openTourGame = (games: readonly Game[]): Game | undefined =>
  games.find((game) => isOpen(game) && viaOf(game.table) === 'tour');

export function tableOfTour(tour: Tour, games: readonly Game[]): number {
  const begun = openTourGame(games);
  return (begun && tourDeal(begun.table)) ?? nextOfTour(tour);
}

export const FAMOUS_TABLES = [617, 1941, 14239, LOST_DEAL] as const;
