import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_BOOK, parseBookFile, withRecords } from '../../src/club/book';
import { gameOf, isRecord, recordOf } from '../../src/club/record';
import { legalMoves } from '../../src/engine/move';
import { headless } from '../support/headless';
import { positions, SEEDED } from '../support/random-play';
import { bookFile, sampleRecord } from '../support/records';

const FIXTURE = readFileSync('tests/fixtures/book-1.json', 'utf8');

test('every game of a version 1 book opens whole', () => {
  const { games } = parseBookFile(FIXTURE);
  expect(games.map(({ table }) => table.kind)).toEqual([
    'classic',
    'easy',
    'hard',
    'evening',
    'shuffle',
    'board',
  ]);
  for (const record of games) {
    expect(isRecord(record)).toBe(true);
    expect(recordOf(gameOf(record), record.savedAt)).toEqual(record);
  }
});

test('any game comes back from its record, with its redo turns', () => {
  const survives = (start, picks) => {
    const table = headless(start, { sendsSafeHome: true });
    for (const pick of picks) {
      const moves = legalMoves(table.position());
      table.dispatch(
        pick % 4 && moves.length > 0 ? { type: 'drop', ...moves[pick % moves.length] } : { type: 'undo' },
      );
    }
    const { game } = table.state();
    expect(gameOf(JSON.parse(JSON.stringify(recordOf(game, 0))))).toEqual(game);
  };
  fc.assert(fc.property(positions, fc.array(fc.nat()), survives), SEEDED);
});

test('a record with any field spoilt is not taken for one, and an illegal one does not load', () => {
  for (const field of Object.keys(sampleRecord(1)))
    expect(isRecord({ ...sampleRecord(1), [field]: -1 })).toBe(false);
  expect(() => gameOf(sampleRecord(1, { turns: '2h 2h' }))).toThrow('Move 2');
  expect(() => gameOf(sampleRecord(1, { cursor: 500 }))).toThrow('past its last move');
});

test('an attempt is in the book once, and its win stands in any order', () => {
  const [won, lost] = [sampleRecord(1), sampleRecord(2, { id: 'sample1', outcome: 'lost' })];
  for (const order of [
    [won, lost],
    [lost, won, won],
  ]) {
    expect([...withRecords(EMPTY_BOOK, order).records.values()]).toEqual([won]);
  }
});

test.each([
  [FIXTURE.slice(0, 900), 'cut off'],
  ['{"games":[]}', 'not a club book'],
  ['<html>', 'not a club book'],
  ['null', 'not a club book'],
  [' ', 'empty'],
  [bookFile([]).replace('1', '2'), 'newer version'],
])('a wrong file names its fault: %#', (text, cause) => expect(() => parseBookFile(text)).toThrow(cause));
