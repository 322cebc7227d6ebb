import { expect, test } from 'vitest';
import { countPress } from '../../src/input/repeats';

function countsAt(times) {
  let last;
  return times.map((time) => {
    last = countPress(last, { x: 0, y: 0, time }, 6);
    return last.count;
  });
}

test.each([
  ['a slow double click is one gesture', [0, 450], [1, 2]],
  ['a triple click is one gesture', [0, 250, 500], [1, 2, 3]],
  ['steady taps all count, once they are known for that', [0, 400, 800, 1200, 1600], [1, 2, 1, 1, 1]],
  ['quick taps are not ignored for ever', [0, 200, 400, 600, 800], [1, 2, 3, 1, 2]],
  ['a second double click is its own gesture', [0, 150, 500, 650], [1, 2, 1, 2]],
  ['a pause ends a steady beat', [0, 400, 800, 2000, 2400], [1, 2, 1, 1, 2]],
])('%s', (_, times, counts) => {
  expect(countsAt(times)).toEqual(counts);
});
