import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { makeMoves } from '../../src/formats/notation';
import { readSolution } from '../../src/formats/solution';
import { BROWSER_BUDGET, Solver } from '../../src/solver/solver';
import { explainFault } from '../../src/words/faults';
import { board, WIN_6729 } from '../support/boards';
import { complaint } from '../support/faults';
import { SEEDED } from '../support/random-play';

const LINE = WIN_6729.join(' ');

test.each(
  Object.entries({
    plain: LINE,
    'Freecell Solver': `-=-=-=-=-=-=-\n\n${LINE.replace(/(\S+ ){10}/g, '$&\n')}\n\nThis game is solveable.\nTotal number of states checked is 87.\n`,
    JSON: JSON.stringify({ deal: 6729, verdict: 'winnable', moves: WIN_6729 }),
    'our own line': `Deal 6729 is winnable in 94 moves: ${LINE}`,
    'a title, capitals and commas': `#6729 A. Player\r\nGame 24\r\n${WIN_6729.join(', ').toUpperCase()}.`,
    'a spreadsheet': `No.\tMove\n${WIN_6729.map((word, index) => `${index + 1}\t${word}`).join('\n')}`,
    'a spreadsheet with remarks': WIN_6729.map(
      (word, index) => `${index + 1};${word};${index % 9 ? '' : 'frees the 2h'}`,
    ).join('\n'),
    'numbers among the moves': WIN_6729.map((word, index) => `${index + 1} ${word}`).join(' '),
    'numbered lines of ten': LINE.match(/(\S+ ?){1,10}/g)
      .map((line, index) => `${index * 10 + 1} ${line}`)
      .join('\n'),
    'remarks of every kind': LINE.replace('4a', '[see 52] 4a {x}')
      .replace('b7', '// then 3h\nb7')
      .replace('c5', '- so 8h is next\nc5'),
    'a word among the moves': LINE.replace('b7', 'then b7'),
    'a title on the line': `#6729 ${LINE}`,
    'a name on the line': `Game 24 by A. Player ${LINE}`,
    'no spaces': `6729:${WIN_6729.join('')}`,
    'boards between the moves': WIN_6729.map((word) => `Move: ${word}\n\n 2H  7D\n: 3C 2D\n`).join('\n'),
    'a numbered list': WIN_6729.map((word, index) => `${index + 1}. ${word} (a good move)`).join('\n'),
  }),
)('a solution written as %s wins', (_, text) => {
  expect(readSolution(deal(6729), text)).toMatchObject({
    isWin: true,
    reading: 'literal',
  });
});

test('Microsoft’s reading leaves out safe moves, and carries a run into an empty column', () => {
  const { isWin, reading, turns } = readSolution(board('TS KH QS JH|JS KS|QH|||||'), '14 25');
  expect([isWin, reading]).toEqual([true, 'microsoft']);
  expect(turns[0].length).toBeGreaterThan(1);
});

test('a wrong solution names its first illegal move, a mistyped one too', () => {
  expect(explainFault(readSolution(deal(6729), LINE.replace('4b', '4a')).fault)).toBe(
    'Move 4, “4a”, is illegal. Cell A is taken.',
  );
  expect(explainFault(readSolution(deal(6729), '2h\n9z\n8h').fault)).toContain('Move 2, “9z”');
  expect(complaint(() => readSolution(deal(1), 'no idea'))).toMatch('No moves');
});

test.each(['2h 8hh 52', '2h foo 8h', '2h frees the two\n8h', '2h8h5x52', 'xx 2h 8h 52'])(
  'a line that stops short skips no word: %j',
  (text) => {
    expect(readSolution(deal(6729), text).fault.kind).toBe('not-a-move');
  },
);

test('counts that are left out are worked out, where some carry a run and some one card of it', () => {
  const start = board('QS KS QH JS|KH JH TS|KC QD|KD QC|||JD|JC');
  const counted = [
    '15v2',
    '26',
    '6h',
    '2h',
    '7h',
    '8h',
    '5h',
    '5h',
    '2h',
    '1a',
    '1h',
    'ah',
    '3h',
    '4h',
    '3h',
    '4h',
  ];
  const { isWin, reading, moves } = readSolution(start, counted.join(' ').replace('v2', ''));
  expect([isWin, reading, makeMoves(start, moves)]).toEqual([true, 'uncounted', counted]);
});

test('the solver’s wins are read back from any layout, with or without their counts', () => {
  const solver = new Solver(BROWSER_BUDGET);
  const layouts = fc.constantFrom(
    (words) => words.join(''),
    (words) => words.map((word, index) => `${index + 1},${word}`).join('\n'),
    (words) => words.map((word, index) => `${word}\t${index + 1}`).join('\n'),
    (words) => words.map((word, index) => `${index + 1}.${word.toUpperCase()}`).join(' '),
    (words) => words.join(' ').replace(/v\w/g, ''),
  );
  const comesBack = (number, layout) => {
    const { line } = solver.solve(deal(number), 'fast');
    const { isWin, moves } = readSolution(deal(number), layout(makeMoves(deal(number), line)));
    expect([isWin, moves.length]).toEqual([true, line.length]);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 9999 }), layouts, comesBack), SEEDED);
});
