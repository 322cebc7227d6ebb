import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { lengthOf } from '../../src/engine/move';
import { findRules } from '../../src/engine/rules';
import { makeBoard, parseBoard } from '../../src/formats/board';
import { makeCard } from '../../src/formats/card';
import { parseDealNumber } from '../../src/formats/deal-number';
import { replay } from '../../src/formats/notation';
import { parsePaste } from '../../src/formats/paste';
import { readSolution } from '../../src/formats/solution';
import { WIN_6729 } from '../support/boards';
import { complaint } from '../support/faults';

const DEAL = deal(6729);
const LINE = WIN_6729.join(' ');
const columnsOf = ({ piles, rules }) => piles.slice(0, rules.columns).map((column) => column.map(makeCard));
const written = (position, between, spell = (card) => card) =>
  columnsOf(position)
    .map((column) => column.map(spell).join(between))
    .join('\n');
const after = (moves) => replay(DEAL, WIN_6729.slice(0, moves)).after;

test.each([
  `#6729 Attempt: 44\n${LINE}`,
  `Attempt: 12\nMoves: 82\n\n${LINE}`,
  `#6729 Attempt: 44 ${LINE}`,
  `Lösung: ${LINE}`,
  WIN_6729.map((word) => `Zug: ${word}`).join('\n'),
  WIN_6729.map((word, index) => `${index + 1}|${word}|9S|f|`).join('\n'),
])('a title’s number and a move’s cards are no moves (%#)', (text) => {
  expect(readSolution(DEAL, text)).toMatchObject({ isWin: true, moves: { length: 94 } });
});

test('a title’s number is no move either where the moves stop short of a win', () => {
  expect(readSolution(DEAL, '#6729 Attempt: 44\n2h 8h')).toMatchObject({
    fault: undefined,
    turns: { length: 2 },
  });
});

test.each([
  [
    WIN_6729.map((word, index) => `${index + 1},${index === 2 ? 'forgot this' : word}`).join('\n'),
    3,
    'forgot this',
  ],
  [
    ['2h 8h', 'then something I forgot', WIN_6729.slice(3).join(' ')].join('\n'),
    3,
    'then something I forgot',
  ],
  ['AS out\n6H to 7C\n2H to temp', 1, 'to'],
])('words that were not understood are quoted, and no move is called illegal (%#)', (text, step, words) => {
  expect(readSolution(DEAL, text).fault).toEqual({ kind: 'not-a-move', step, text: words });
});

test('FreeCell Pro’s third character is a count', () => {
  const { moves } = replay(DEAL, WIN_6729);
  const lengths = moves.map((move, index) => lengthOf(after(index), move));
  const counted = WIN_6729.map((word, index) => word + (lengths[index] > 1 ? lengths[index] : '')).join(' ');
  expect(counted).not.toBe(LINE);
  const { number, solution } = parsePaste(`F#6729 Att.:1 NumFcs=4\r\n${counted}`);
  expect([number, solution.reading, solution.isWin]).toEqual([6729, 'literal', true]);
});

test.each([
  ['#617 Att.:1 NumFcs=2', 617, 2],
  ['Deal 617 (2 cells)', 617, 2],
  ['#ms617', 617, 4],
  ['Spiel 24', 24, 4],
  ['расклад 24', 24, 4],
])('the title %j names a table and its cells', (text, deal, cells) => {
  expect(parsePaste(text)).toMatchObject({ number: deal, start: { rules: { cells } } });
});

test.each(['#6729 Att.:1 NumFcs=2', 'Game 6729, with 2 free cells'])(
  'a board under %j has two cells',
  (title) => {
    expect(parseBoard(`${title}\n${written(DEAL, ' ')}`).rules.cells).toBe(2);
  },
);

test.each([
  ['#00000000000000000617', 'only PySolFC makes'],
  ['FreeCell Game #-2', '“-2” is a deal that only Windows makes'],
  ['8x4 617-5', 'only freecell.net makes'],
  ['<?xml version="1.0"?>\n<kpat-game game-type="freecell" deal-number="617">', 'its moves cannot be read'],
])('%j is refused with its cause', (text, cause) => {
  expect(complaint(() => parsePaste(text))).toContain(cause);
});

test('a number of twenty digits is no table wherever it is typed', () => {
  expect(complaint(() => parseDealNumber('00000000000000000617'))).toContain('PySolFC');
  expect(['00617', 'ms617'].map(parseDealNumber)).toEqual([617, 617]);
});

test.each(
  Object.entries({
    'suit first': written(DEAL, ' ', ([rank, suit]) => suit + rank.replace('T', '10')),
    'no spaces': written(DEAL, ''),
    hyphens: written(DEAL, '-').toLowerCase(),
    'JSON on one line': JSON.stringify({ 'tableau piles': columnsOf(DEAL) }),
  }),
)('a board with %s is read, also with moves after it', (_, text) => {
  expect(parseBoard(text)).toEqual(DEAL);
  expect(parsePaste(`${text}\n\n${LINE}`)).toMatchObject({ start: DEAL, solution: { isWin: true } });
});

test('a last line with no label holds the cards that are dealt to the cells', () => {
  const start = deal(88, findRules({ game: 'seahaven' }));
  const cells = start.piles.slice(10, 18).flat().map(makeCard);
  const { piles } = parseBoard(`${written(start, ' ')}\n${cells.join(' ')}`, { game: 'seahaven' });
  expect([piles.slice(0, 10), piles.slice(10, 18).flat().map(makeCard)]).toEqual([
    start.piles.slice(0, 10),
    cells,
  ]);
});

test('an Eight Off board that names no game is asked about, and not taken for FreeCell', () => {
  const start = deal(88, findRules({ game: 'eight-off' }));
  const cells = start.piles.slice(10, 18).flat().map(makeCard);
  const text = `Freecells:  ${cells.join('      ')}\n${written(start, ' ')}`;
  expect(complaint(() => parseBoard(text))).toContain('Game: eight-off');
});

test('cards that are left out and could all be home are home', () => {
  for (const moves of [2, 60]) {
    const position = after(moves);
    const text = makeBoard(position).replace(/^Foundations.*\n/, '');
    expect([parseBoard(text), parsePaste(text).start]).toEqual([position, position]);
    expect(parsePaste(`${text}\n${WIN_6729.slice(moves).join(' ')}`).solution.isWin).toBe(true);
  }
});

test('a card that is left out is missing if a lower one is on the table, or its foundation is written', () => {
  expect(complaint(() => parseBoard(written(DEAL, ' ').replace('2C', '')))).toContain(
    '2C (two of clubs) is missing',
  );
  expect(complaint(() => parseBoard(makeBoard(DEAL).replace(' AC', '')))).toContain(
    'AC (ace of clubs) is missing',
  );
});
