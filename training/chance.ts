// Seeded chance, so that the same command paints the same samples.

let state = 1;

export function seed(value: number): void {
  state = Math.imul(value, 0x9e3779b1);
}

function fraction(): number {
  state = (state + 0x9e3779b9) | 0;
  const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
}

export const between = (low: number, high: number): number => low + fraction() * (high - low);
/** Makes a doubling as likely at the low end as at the high end. */
export const scaleBetween = (low: number, high: number): number => low * (high / low) ** fraction();
export const whole = (low: number, high: number): number => Math.floor(between(low, high + 1));
export const odds = (share: number): boolean => fraction() < share;
export const oneOf = <T>(choices: readonly T[]): T => choices[whole(0, choices.length - 1)];

/** A name from a table of names and their weights. */
export function weighted<Name extends string>(weights: Record<Name, number>): Name {
  const entries = Object.entries(weights) as [Name, number][];
  let left = between(
    0,
    entries.reduce((sum, [, weight]) => sum + weight, 0),
  );
  for (const [name, weight] of entries) {
    left -= weight;
    if (left < 0) return name;
  }
  return entries[0][0];
}

export function shuffled<T>(items: readonly T[]): T[] {
  const keyed = items.map((item) => ({ item, key: fraction() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
