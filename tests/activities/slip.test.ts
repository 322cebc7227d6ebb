import { expect, test } from 'vitest';
import { card, pile, WIN_6729 } from '../support/boards';
import { headless } from '../support/headless';

const send = (table, isThrown) => table.dispatch({ type: 'drop', card: card('9D'), to: pile('a'), isThrown });

test.each([
  ['two seconds after a throw', true, 2000, {}, []],
  ['any later', true, 2001, {}, ['undo']],
  ['after a card that was put down', false, 0, {}, ['undo']],
  ['under the lamp', true, 0, { showsOutlook: true }, ['undo', 'outlook']],
])('Undo %s is help only if it is no slip', (_, isThrown, wait, settings, help) => {
  const table = headless(6729, settings);
  send(table, isThrown);
  table.wait(wait);
  table.do('undo');
  expect(table.status().includes('slip')).toBe(help.length === 0);
  table.play(WIN_6729);
  expect(table.game().result).toMatchObject({ help, isClean: help.length === 0 });
});

test.each([
  ['a second Undo', ['undo', 'undo']],
  ['an Undo after Redo', ['undo', 'redo', 'undo']],
])('only the throw itself is forgiven, and not %s', (_, actions) => {
  const table = headless();
  table.play(['2h']);
  send(table, true);
  table.do(...actions);
  expect(table.game().help).toEqual(['undo']);
});
