import { expect, test, vi } from 'vitest';
import { draw } from '../../src/platform/dealer/random';

test('a number from the uneven top of the range is drawn again', () => {
  const numbers = [2 ** 32 - 1, 2 ** 32 - 48, 2 ** 32 - 49];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(numbers.shift()));
  expect([draw(52), numbers]).toEqual([51, []]);
});
