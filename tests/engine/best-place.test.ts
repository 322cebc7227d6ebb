import { expect, test } from 'vitest';
import { bestPlace } from '../../src/engine/best-place';
import { PILE_IDS } from '../../src/engine/pile';
import { card, sketch } from '../support/boards';

const FULL = { cells: 'JC JD JH JS' };

test.each([
  ['home before a column', '2D|3C', { home: 'AD' }, '2D', 'hd'],
  ['a column before a cell', 'KC 5H|6S', {}, '5H', '2'],
  ['a cell before an empty column', 'KC 5H|9S', {}, '5H', 'a'],
  ['an empty column when the cells are full', 'KC 5H|9S', FULL, '5H', '3'],
  ['an empty column for a king', '5H KC|9S', {}, 'KC', '3'],
  ['a cell for a lone king', 'KC|9S', {}, 'KC', 'a'],
  ['the parent that is wholly in order', 'KC 5H|4D 6S|9D 6C', {}, '5H', '3'],
  ['the parent whose lowest unsorted card is highest', 'KC 5H|2D 6S|4D 6C', {}, '5H', '3'],
  ['the left of two equal parents', 'KC 5H|6S|6C', {}, '5H', '2'],
  ['an empty column for a run', '2C 5H 4S|9S', {}, '5H', '3'],
  ['never a whole column into an empty one', '5H 4S|9S', {}, '5H', 'nowhere'],
  ['never from cell to cell', 'KC|KD|KH|KS|QC|QD|QH|QS', { cells: '5H' }, '5H', 'nowhere'],
  ['a buried card stays', '5H 9S|6S', {}, '5H', 'buried'],
  ['a run that is too long says so', '2C 5H 4S|6S|KC|KD|KH|KS|QC|QD', FULL, '5H', 'too-long'],
])('%s', (_, columns, rest, name, expected) => {
  const place = bestPlace(sketch(columns, rest), card(name));
  expect(place.kind ?? PILE_IDS[place.to]).toBe(expected);
});
