/** Of two values, the one whose keys come first, taken in turn. Where all are equal, `a`. */
export function least<T>(a: T, b: T, keysOf: (value: T) => readonly (number | string)[]): T {
  const own = keysOf(a);
  const other = keysOf(b);
  const index = own.findIndex((key, at) => key !== other[at]);
  return index >= 0 && other[index] < own[index] ? b : a;
}
