import { expect, test } from 'vitest';
import { warnOfEviction } from '../../src/storage/eviction-warning';
import { WebStorage } from '../../src/storage/web-storage';
import { FakeStorage } from '../support/browser-in-memory';
import { headless, NOW } from '../support/headless';

/** The sizes of a growing book at which the warning comes. */
function warnedAt(stored = {}, madeAt = 0) {
  const table = headless();
  table.dispatch({ type: 'backup-dates', dates: { madeAt } });
  const storage = new FakeStorage(stored);
  warnOfEviction(table, { mayEvict: true, shared: new WebStorage(() => storage) });
  const games = new Map();
  const sizes = [];
  while (games.size < 300) {
    games.set(String(games.size), { result: { at: NOW + games.size + 1 } });
    table.dispatch({ type: 'book', book: { games, unreadable: 0 } });
    if (table.screen()) sizes.push(games.size);
    table.dispatch({ type: 'back' });
  }
  return sizes;
}

test('the warning comes again as there is more to lose', () => {
  expect(warnedAt()).toEqual([3, 9, 27, 81, 181, 281]);
});

test('whoever was warned by version 2 is warned again', () => {
  expect(warnedAt({ 'freecell.evictionTold': 'true' })[0]).toBe(9);
});

test('games that are in a backup call for no warning', () => {
  expect(warnedAt({}, NOW + 250)).toEqual([253]);
});
