const MOST_POINTS = 16;
const FEWEST_IN_POINT = 3;

/** The values in equal stretches, oldest first, each brought to one figure. With too few, there is no trend. */
export function trendOf(
  values: readonly number[],
  figureOf: (stretch: readonly number[]) => number,
): number[] {
  const points = Math.min(MOST_POINTS, Math.floor(values.length / FEWEST_IN_POINT));
  const edge = (point: number) => Math.round((point * values.length) / points);
  return points < 2
    ? []
    : Array.from({ length: points }, (_, point) => figureOf(values.slice(edge(point), edge(point + 1))));
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** At most so many, spread evenly from the first to the last. */
export const sampleFrom = <T>(all: readonly T[], most: number): T[] =>
  all.length <= most
    ? [...all]
    : Array.from({ length: most }, (_, index) => all[Math.round((index * (all.length - 1)) / (most - 1))]);
