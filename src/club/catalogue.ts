export const CLASSIC_DEALS = 32_000;

/** The deals among the first million that cannot be won with four cells. */
const LOST = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

export const isKnownLost = (deal: number): boolean => LOST.includes(deal);

/** Picks a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

export function drawClassic(draw: Draw): number {
  for (;;) {
    const deal = draw(CLASSIC_DEALS) + 1;
    if (!isKnownLost(deal)) return deal;
  }
}
