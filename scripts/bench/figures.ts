export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => percentile(values, 0.5);

/** Equal values share the mean of their places. */
function ranksOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Spearman's, of two lists of one length. */
export function rankCorrelation(first, second) {
  const middle = (first.length - 1) / 2;
  const [xs, ys] = [first, second].map((values) => ranksOf(values).map((rank) => rank - middle));
  const product = (a, b) => mean(a.map((value, index) => value * b[index]));
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}
