import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, withImplied } from '../../src/contract/settings';
import { PILE_IDS } from '../../src/engine/pile';
import { pileOf } from '../../src/engine/position';
import { card, pile, sketch } from '../support/boards';
import { headless } from '../support/headless';

const TWO_PARENTS = '2C 9H|TS|3C TC|KC|KD|KH|KS|';

test('a tap on a card that a tap has just placed tries its next choice, as one move and no Undo', () => {
  const table = headless(sketch(TWO_PARENTS));
  const places = [1, 2, 3, 4, 5].map(() => {
    table.tap('9H');
    return PILE_IDS[pileOf(table.position(), card('9H'))];
  });
  expect([places, table.moves(), table.game().help]).toEqual([['2', '3', 'a', '8', '2'], 1, []]);
});

test.each([
  ['a drag', (table) => table.play(['12'])],
  ['Redo', (table) => [table.tap('9H'), table.do('undo', 'redo')]],
])('a card that %s placed moves on as a turn of its own', (_, place) => {
  const table = headless(sketch(TWO_PARENTS));
  place(table);
  table.tap('9H');
  expect(table.moves()).toBe(2);
});

test('safe cards go home as one turn, and where there is none the table says so', () => {
  const table = headless();
  table.do('send-safe', 'send-safe');
  expect([table.moves(), table.game().history.cursor, table.status()]).toEqual([
    2,
    1,
    'No card is safe to go home yet.',
  ]);
});

test('finding cards names where they lie, and is no help', () => {
  const table = headless();
  table.play(['2h']);
  table.type('la');
  expect(table.status()).toBe(
    'Ace of clubs: column 4. Ace of diamonds: column 6. Ace of hearts: column 7. Ace of spades: home.',
  );
  table.dispatch({ type: 'find', search: { kind: 'next', home: pile('hs') } });
  expect([table.status(), table.game().help]).toEqual(['Two of spades: column 8.', []]);
  table.type('8h');
  expect([table.view().hand.search, table.moves()]).toEqual([null, 2]);
});

test('Windows habits are set and cleared together, and no default changes', () => {
  const chosen = { ...DEFAULT_SETTINGS, ...withImplied({ windowsHabits: true }) };
  expect(chosen).toMatchObject({ tapSelects: true, sendsSafeHome: true });
  expect({ ...chosen, ...withImplied({ windowsHabits: false }) }).toEqual(DEFAULT_SETTINGS);
});

test.each([1, 2])(
  'with Windows habits a double click sends a card to a cell, after %i clicks on it',
  (clicks) => {
    const table = headless(6729, { windowsHabits: true, tapSelects: true });
    for (let done = 0; done < clicks; done++) table.tap('KC');
    table.dispatch({ type: 'tap-again', pile: pile('1'), card: card('KC') });
    expect(table.pile('a')).toBe('KC');
  },
);
