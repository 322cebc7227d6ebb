export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** From each value to the next. */
export const steps = (values: readonly number[]): number[] =>
  values.slice(1).map((value, index) => value - values[index]);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The first item with the highest score. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The chance that goes with the logarithm of some odds. */
export const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score));

/** Turns a network's scores into costs. A cost is minus the logarithm of a chance, so costs add up. */
export function costsOf(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const total = top + Math.log(sum(scores.map((score) => Math.exp(score - top))));
  return scores.map((score) => total - score);
}
