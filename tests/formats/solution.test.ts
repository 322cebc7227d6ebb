import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { readSolution } from '../../src/formats/solution';
import { explainFault } from '../../src/words/faults';
import { board, WIN_6729 } from '../support/boards';
import { complaint } from '../support/faults';

const LINE = WIN_6729.join(' ');

test.each(
  Object.entries({
    plain: LINE,
    'Freecell Solver': `-=-=-=-=-=-=-\n\n${LINE.replace(/(\S+ ){10}/g, '$&\n')}\n\nThis game is solveable.\nTotal number of states checked is 87.\n`,
    JSON: JSON.stringify({ deal: 6729, verdict: 'winnable', moves: WIN_6729 }),
    'our own line': `Deal 6729 is winnable in 94 moves: ${LINE}`,
    'a title, capitals and commas': `#6729 A. Player\r\nGame 24\r\n${WIN_6729.join(', ').toUpperCase()}.`,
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
