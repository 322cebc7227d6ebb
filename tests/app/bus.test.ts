import { expect, test } from 'vitest';
import { createBus } from '../../src/app/bus';
import { initialState } from '../../src/app/state';
import { gameAt, headless } from '../support/headless';

test('a command sent by a subscriber waits, so all subscribers see one order', () => {
  const table = headless();
  const seen = [];
  table.subscribe((_, [event]) => event.type === 'moved' && table.do('undo'));
  table.subscribe((state, [event]) => seen.push([event.type, state.play.game.history.cursor]));
  table.tap('AS');
  expect(seen).toEqual([
    ['moved', 1],
    ['undone', 0],
  ]);
});

test('a subscriber that throws stops neither the others nor the queue', () => {
  const errors = [];
  const seen = [];
  const bus = createBus(
    initialState(gameAt(6729)),
    () => ({ uptime: 0, date: 0 }),
    (error) => errors.push(error.message),
  );
  bus.subscribe((_, [{ type }]) => {
    if (type === 'paused') bus.dispatch({ type: 'pause' });
    throw new Error(type);
  });
  bus.subscribe((_, [{ type }]) => seen.push(type));
  bus.dispatch({ type: 'pause' });
  expect([errors, seen]).toEqual([
    ['paused', 'played-on'],
    ['paused', 'played-on'],
  ]);
});
