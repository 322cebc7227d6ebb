/** The first and the last of some tables in a row. */
export type DealRange = [first: number, last: number];

export function joinRanges(ranges: readonly DealRange[]): DealRange[] {
  const joined: DealRange[] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const latest = joined.at(-1);
    if (latest && first <= latest[1] + 1) latest[1] = Math.max(latest[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export const withoutDeal = (ranges: readonly DealRange[], deal: number): DealRange[] =>
  ranges
    .flatMap(([first, last]): DealRange[] =>
      deal < first || deal > last
        ? [[first, last]]
        : [
            [first, deal - 1],
            [deal + 1, last],
          ],
    )
    .filter(([first, last]) => first <= last);

/** How many tables they hold, up to a highest one. */
export const countDeals = (ranges: readonly DealRange[], highest = Number.POSITIVE_INFINITY): number =>
  ranges.reduce((sum, [first, last]) => sum + Math.max(Math.min(last, highest) - first + 1, 0), 0);

export const makeRanges = (ranges: readonly DealRange[]): string =>
  ranges.map(([first, last]) => (first === last ? String(first) : `${first}-${last}`)).join(', ');
