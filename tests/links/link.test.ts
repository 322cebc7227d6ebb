import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { HARD } from '../../src/engine/rules';
import { makeBoard } from '../../src/formats/board';
import { parseLink, screenOfLink } from '../../src/links/link';
import { dealFor } from '../../src/tables/dealing';
import { drawDeal } from '../../src/tables/known-deals';
import { explainFault } from '../../src/words/faults';
import { boardLink } from '../support/boards';
import { complaint } from '../support/faults';

const dealt = (fragment) =>
  dealFor(parseLink(fragment), { id: 'linked', date: 0, today: '2026-12-25', draw: () => 0 });
const open = (fragment) => dealt(fragment).game;

test('a link opens a deal or a board, after moves that can each be undone', () => {
  expect(open('#deal=6729').history.start).toEqual(deal(6729));
  expect(open('#deal=6729&moves=2h+8H%2052').history.turns).toHaveLength(3);
  expect(open(boardLink(makeBoard(deal(11982, HARD)))).history.start).toEqual(deal(11982, HARD));
  expect(parseLink('#about')).toBeUndefined();
});

test.each(['.', ')', ').', '!', '%22', '%E3%80%82', '%EF%BC%89'])('a link may be followed by %s', (marks) => {
  for (const link of ['#deal=617', '#deal=6729&moves=2h+8h', '#mode=tour', '#deal=1&continue=abc-x'])
    expect(parseLink(link + marks)).toEqual(parseLink(link));
});

test('a link names a screen in any letter case, and an unknown one is refused with the choices', () => {
  expect(screenOfLink('#deal=1&screen=Book.', ['lobby', 'book'])).toBe('book');
  expect(screenOfLink('#deal=1', ['lobby'])).toBeUndefined();
  expect(complaint(() => screenOfLink('#screen=bar', ['lobby', 'book']))).toBe(
    'There is no screen “bar”. The screens are lobby, book.',
  );
});

test('an illegal move leaves the table as it stood before it', () => {
  const {
    game: { history },
    fault,
  } = dealt('#deal=6729&moves=2h+1h+8h');
  expect(history.cursor).toBe(1);
  expect(explainFault(fault)).toContain('“1h”');
});

test.each([
  ['#mode=evening&date=2026-02-30', '“2026-02-30” is not a date'],
  ['#mode=fiendish', '“fiendish”'],
  ['#deal=0', '“0”'],
  ['#deal=', 'missing'],
  ['#board=%E0%A4', 'garbled'],
  [`#deal=1&moves=${'1a+'.repeat(10_001)}`, 'over 10,000 moves'],
  ['#moves=2h', 'no deal or board'],
])('a bad link is refused: %#', (fragment, message) =>
  expect(complaint(() => open(fragment))).toMatch(message),
);

test('New game spans 1 to 32,000 and passes over 11982', () => {
  const draws = [11981, 0];
  expect(drawDeal({ kind: 'classic' }, () => draws.shift())).toBe(1);
  expect(drawDeal({ kind: 'classic' }, (bound) => bound - 1)).toBe(32000);
});

test('an evening that has come nowhere on Earth is practice', () => {
  const isPractice = (date) => open(`#mode=evening&date=${date}`).isPractice;
  expect(['2026-12-1', '2026-12-26', '2026-12-27'].map(isPractice)).toEqual([false, false, true]);
});
