import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { HARD } from '../../src/engine/rules';
import { cursorOn, depthOf, stepCursor } from '../../src/input/cursor';
import { plainKey } from '../../src/input/keys';
import { isRestOfMove } from '../../src/input/typing';
import { pile, sketch } from '../support/boards';
import { headless } from '../support/headless';

const TABLE = '2C 9H 8S 7H 6S|8C||KC|KD|KH|KS|QC';

test.each([
  ['12', {}, '2', '8C 7H 6S'],
  ['1b', {}, 'b', '6S'],
  ['13', {}, '3', '9H 8S 7H 6S'],
  ['13', { cells: 'JC JD JH' }, '3', '7H 6S'],
  ['1h', { home: '5S' }, 'hs', 'AS 2S 3S 4S 5S 6S'],
  ['D3', { home: '2D' }, '3', '2D'],
  ['a3', { cells: 'JC' }, '3', 'JC'],
  ['112b', {}, 'b', '8C'],
  ['13v1', {}, '3', '6S'],
  ['13v3', {}, '3', '8S 7H 6S'],
  ['13v9', {}, '3', '9H 8S 7H 6S'],
])('typing %s', (keys, rest, id, result) => {
  const table = headless(sketch(TABLE, rest));
  table.type(keys);
  expect(table.pile(id)).toBe(result);
});

test('single-letter keys can be switched off', () => {
  const acts = (letterKeys) =>
    ['2h', 'n', '?'].map((keys) => {
      const table = headless(6729, { letterKeys });
      const before = table.state();
      table.type(keys);
      return table.state() !== before;
    });
  expect(acts(true)).toEqual([true, true, true]);
  expect(acts(false)).toEqual([false, false, false]);
});

test('the arrows walk up a column to the top row, and pass over a missing cell', () => {
  const position = deal(1, HARD);
  const walk = (from, keys, isHolding = false) =>
    keys.reduce(
      (cursor, key) => stepCursor(position, cursor, `Arrow${key}`, isHolding),
      cursorOn(pile(from)),
    );
  expect(depthOf(position, walk('1', ['Up', 'Up', 'Down']))).toBe(5);
  expect(walk('1', Array(7).fill('Up')).pile).toBe(pile('a'));
  expect(walk('4', ['Up'], true).pile).toBe(pile('c'));
  expect(walk('c', ['Right', 'Down']).pile).toBe(pile('5'));
  expect(walk('1', ['Left']).pile).toBe(pile('8'));
});

test('a typed count replaces the turn, at no cost', () => {
  const table = headless(sketch(TABLE));
  table.type('13v1');
  expect([table.moves(), table.game().help]).toEqual([1, []]);
});

test.each([
  ['я', 'KeyZ', false, 'z'],
  ['Σ', 'KeyS', true, 's'],
  ['é', 'Digit2', false, '2'],
  ['2', 'Digit2', true, '2'],
  ['a', 'KeyQ', false, 'a'],
  ['?', 'Digit7', true, '?'],
  ['5', 'Numpad5', false, '5'],
])('the key %s at %s is read by its place only where it must be', (key, code, shiftKey, expected) => {
  expect(plainKey({ key, code, shiftKey })).toBe(expected);
});

test('on a table with three cells, D says that there is no such cell', () => {
  const table = headless(deal(1, HARD));
  table.type('d');
  expect(table.status()).toBe('This table has no cell D.');
});

test.each(['9', '0', 'e', 'g', 'k'])('%sh names a pile that the table lacks, and asks for no hint', (key) => {
  const table = headless();
  table.type(key);
  expect(table.status()).toContain('This table has no');
  expect(isRestOfMove(table.view(), key, 'h')).toBe(true);
});
