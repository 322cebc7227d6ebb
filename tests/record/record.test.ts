import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/move';
import { audited } from '../../src/record/audit';
import { parseBookFile } from '../../src/record/book-file';
import { readRecord } from '../../src/record/migrations';
import { attemptOf, gameIn, recordOf } from '../../src/record/record';
import stored from '../fixtures/storage-2.json';
import { complaint } from '../support/faults';
import { headless } from '../support/headless';
import { positions, SEEDED } from '../support/random-play';
import { bookFile, sampleRecord } from '../support/records';

const FIXTURE = readFileSync('tests/fixtures/book-1.json', 'utf8');
const imported = (value) => recordOf(audited(attemptOf(readRecord(value))));

test('every game of a version 1 book opens whole, and keeps each field as it was', () => {
  const games = parseBookFile(FIXTURE).entries;
  expect(games.map(({ table }) => table.kind)).toEqual([
    'classic',
    'easy',
    'hard',
    'evening',
    'shuffle',
    'board',
  ]);
  for (const game of games) expect(imported(game)).toMatchObject({ ...game, version: 3 });
});

test('every game of a version 2 book opens whole, and keeps each field as it was', () => {
  const games = parseBookFile(JSON.stringify(stored.book)).entries.filter(({ turns }) => turns);
  expect(games.some(({ branches }) => branches.length > 0)).toBe(true);
  expect(games.map(imported)).toMatchObject(games.map((game) => ({ ...game, version: 3 })));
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
    const back = gameIn(imported(JSON.parse(JSON.stringify(recordOf(table.game())))));
    expect([back.history, recordOf(back)]).toEqual([table.game().history, recordOf(table.game())]);
  };
  fc.assert(fc.property(positions, fc.array(fc.nat()), survives), SEEDED);
});

test('a record with any field spoilt is not taken for one', () => {
  for (const record of [sampleRecord(1), imported(sampleRecord(1))]) {
    expect(readRecord(record)).toBeDefined();
    for (const field of Object.keys(record))
      expect(readRecord({ ...record, [field]: -1 }), field).toBeUndefined();
  }
});

test.each([
  { cursor: 500 },
  { branches: [{ from: 95, turns: '1a' }] },
  { ending: null },
  { ending: { turn: 95, help: [], solverMoves: 0 } },
  { bookmarks: [{ turn: 95, name: 'crux', editedAt: 0 }] },
  { rules: { game: 'freecell', cells: 3 } },
  { table: { kind: 'shuffle' } },
])('a record that contradicts itself is not taken for one: %j', (change) => {
  expect(readRecord({ ...imported(sampleRecord(1)), ...change })).toBeUndefined();
});

test('an import replays every branch, and spells its moves as the game does', () => {
  const lost = imported(sampleRecord(1, { outcome: 'lost', turns: '2H  8H', cursor: 2 }));
  expect(lost.turns).toBe('2h 8h');
  expect(complaint(() => imported({ ...lost, branches: [{ from: 1, turns: '2h' }] }))).toContain('Move 2');
});

test('an import does not believe a result that its moves deny', () => {
  expect(complaint(() => imported(sampleRecord(1, { turns: '2h 8h', cursor: 2 })))).toContain('claims a win');
  const hurried = { ...imported(sampleRecord(1, { time: 1 })), makers: 'ss', clock: Array(94).fill(2370) };
  expect(imported(hurried)).toMatchObject({ result: { time: 237_000 }, ending: { solverMoves: 2 } });
  expect(imported(sampleRecord(1, { moves: 3, isClean: true, help: ['hint'] })).result).toMatchObject({
    moves: 94,
    isClean: false,
  });
});

test.each([
  [FIXTURE.slice(0, 900), 'cut off'],
  ['{"games":[]}', 'not a club book'],
  ['<html>', 'not a club book'],
  ['null', 'not a club book'],
  [' ', 'empty'],
  [bookFile([]).replace('1', '4'), 'newer version'],
])('a wrong file names its fault: %#', (text, cause) =>
  expect(complaint(() => parseBookFile(text))).toMatch(cause),
);

test('the turns of a version 1 game that its player never began are the solver’s', () => {
  expect(
    readRecord(sampleRecord(1, { result: null, startedAt: null, turns: '2h 8h', cursor: 2 })).makers,
  ).toBe('ss');
});
