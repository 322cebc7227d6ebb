import type { Draw } from '../../tables/known-deals';

const RANGE = 2 ** 32;

/** An unbiased draw from the browser's cryptographic source. */
export const draw: Draw = (bound) => {
  // The top of the range would favour low results, so a number from there is drawn again.
  const fair = RANGE - (RANGE % bound);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < fair) return number % bound;
  }
};

/** `crypto.randomUUID` is missing over plain HTTP. */
export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join(
    '',
  );
