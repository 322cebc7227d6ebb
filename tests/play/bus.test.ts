import { expect, test } from 'vitest';
import { headless } from '../support/headless';

test('a command sent by a subscriber waits, so all subscribers see one order', () => {
  const table = headless();
  const seen = [];
  table.subscribe((_, [event]) => event.type === 'moved' && table.do('undo'));
  table.subscribe((state, [event]) => seen.push([event.type, state.game.history.cursor]));
  table.tap('AS');
  expect(seen).toEqual([
    ['moved', 1],
    ['undone', 0],
  ]);
});
