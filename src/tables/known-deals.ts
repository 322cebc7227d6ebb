import { LAST_DEAL } from '../engine/deal';
import { CLASSIC, HARD, type Rules } from '../engine/rules';
import { categoryOf, rulesAt, type Series } from '../record/table';
import grades from './grades.json' with { type: 'json' };
import known from './known-deals.json' with { type: 'json' };
import scarce from './scarce-deals.json' with { type: 'json' };

export const CLASSIC_DEALS = 32_000;

/** The deals among the first million that cannot be won with four cells. */
const LOST = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

export const isKnownLost = (deal: number, rules: Rules): boolean =>
  (rules === CLASSIC || rules === HARD) &&
  (LOST.includes(deal) || (rules === HARD && known.lostWithThreeCells.includes(deal)));

/** These Hard tables are lost where no card may come back from home. */
export const isKnownToNeedTakeBack = (deal: number, rules: Rules): boolean =>
  rules === HARD && known.needTakeBackWithThreeCells.includes(deal);

/** Whether every lost deal up to this number is known, so that this one needs no check. */
export const isCharted = (deal: number, rules: Rules): boolean =>
  rules === HARD ? deal <= CLASSIC_DEALS : rules === CLASSIC && deal <= 1_000_000;

/** Winnable deals, where too few can be won for the solver to find one at once. */
const scarceDeals = (series: Series): readonly number[] | undefined =>
  (scarce as Partial<Record<string, number[]>>)[categoryOf(series)];

/** The next deal that is not known to be lost. */
export function dealAfter(deal: number, series: Series): number {
  const listed = scarceDeals(series);
  if (listed) return listed.find((each) => each > deal) ?? listed[0];
  const next = (deal % LAST_DEAL) + 1;
  return isKnownLost(next, rulesAt(series)) ? dealAfter(next, series) : next;
}

/** Easy is the first of the grades. */
export const isEasy = (deal: number): boolean => grades[deal - 1] === '0';

const easyDeals = (): number[] =>
  Array.from({ length: CLASSIC_DEALS }, (_, index) => index + 1).filter(isEasy);

/** Picks a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

export function drawDeal(series: Series, draw: Draw): number {
  const listed = series.kind === 'easy' ? easyDeals() : scarceDeals(series);
  if (listed) return listed[draw(listed.length)];
  for (;;) {
    const deal = draw(CLASSIC_DEALS) + 1;
    if (!isKnownLost(deal, rulesAt(series))) return deal;
  }
}
