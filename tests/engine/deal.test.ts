import { expect, test } from 'vitest';
import { DECK } from '../../src/engine/card';
import { deal, LAST_DEAL } from '../../src/engine/deal';
import { parseDealNumber } from '../../src/formats/deal-number';
import { names } from '../support/boards';
import { complaint } from '../support/faults';

test('deal 1 begins as Microsoft deals it', () => {
  const columns = deal(1).piles.slice(0, 8);
  expect(names(columns.map((column) => column[0]))).toBe('JD 2D 9H JC 5D 7H 7C 5H');
  expect(columns.map((column) => column.length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
});

test.each([
  [2 ** 31, 'QH 3H 7D 4D TS QD 6D'],
  [2 ** 32, 'TS 3S KC 4H 9H 3H 4D'],
  [LAST_DEAL, 'TC 8S 8C 6C 5H 5C 9C'],
])('deal %i follows FreeCell Pro', (number, firstColumn) => {
  expect(names(deal(number).piles[0])).toBe(firstColumn);
  expect(
    deal(number)
      .piles.flat()
      .sort((a, b) => a - b),
  ).toEqual(DECK);
});

test.each([
  ['617', 617],
  [' #617 ', 617],
  ['11,982', 11982],
  ['11.982', 11982],
  ['11\u00a0982', 11982],
  ['No. 6729', 6729],
  ['№ 6729', 6729],
  ['Game #00617', 617],
  ['table number 12', 12],
  ['６１７', 617],
  ['8,589,934,591', LAST_DEAL],
])('%j is table %i', (text, number) => expect(parseDealNumber(text)).toBe(number));

test.each(['0', '8589934592', '-5', '1.5', '1e3', '0x10', 'abc', '1,2'])('%j is refused by name', (text) => {
  expect(complaint(() => parseDealNumber(text))).toMatch(`“${text}”`);
});
