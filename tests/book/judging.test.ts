import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareResults, judge } from '../../src/book/judging';
import { HELP_LEVELS } from '../../src/record/attempt';
import { groupByKeys } from '../../src/record/key-groups';

const won = (time, help = 'none') => ({ outcome: 'won', time, moves: 80, help });
const gaveUp = { outcome: 'lost', time: 1000, moves: 3, help: 'none' };

test.each([
  [won(900_000, 'solver'), gaveUp, 'first', 'outcome'],
  [won(10_000, 'undo'), won(900_000), 'second', 'help'],
  [won(900_000, 'undo'), won(10_000, 'hint'), 'first', 'help'],
  [won(61_999), won(62_000), 'first', 'time'],
  [won(61_000), won(61_999), 'neither', 'time'],
  [gaveUp, { ...gaveUp, time: 9000 }, 'neither', 'outcome'],
])('%j against %j goes to the %s, by %s', (first, second, winner, by) => {
  expect(judge(first, second)).toMatchObject({ winner, by });
});

test('results are in one order, from whichever side they are seen', () => {
  const result = fc.record({
    outcome: fc.constantFrom('won', 'lost'),
    time: fc.nat(4000),
    help: fc.constantFrom(...HELP_LEVELS),
  });
  fc.assert(
    fc.property(result, result, result, (a, b, c) => {
      expect(compareResults(a, b) + compareResults(b, a)).toBe(0);
      if (compareResults(a, b) <= 0 && compareResults(b, c) <= 0)
        expect(compareResults(a, c)).toBeLessThan(1);
    }),
    { seed: 1 },
  );
});

test('keys that meet through a third are one person', () => {
  const groups = groupByKeys(['a', 'b', 'x', 'c', 'bc', 'ca'], (each) => [...each]);
  expect(groups).toEqual([
    { keys: ['a', 'b', 'c'], members: ['a', 'b', 'c', 'bc', 'ca'] },
    { keys: ['x'], members: ['x'] },
  ]);
});
