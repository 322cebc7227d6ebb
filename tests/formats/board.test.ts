import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { HARD } from '../../src/engine/rules';
import { makeBoard, parseBoard } from '../../src/formats/board';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { board, boardText } from '../support/boards';
import { complaint } from '../support/faults';
import { positions, SEEDED } from '../support/random-play';

const DEAL = deal(617);
const columnsOf = (position) => position.piles.slice(0, 8).map((column) => column.map(makeCard));
const rowsOf = (columns, gap) =>
  Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, row) =>
    columns.map((column) => column[row] ?? gap),
  );
const join = (lines, between = ' ') => lines.map((line) => line.join(between)).join('\n');
const COLUMNS = columnsOf(DEAL);
const ROWS = rowsOf(columnsOf(DEAL), '');
const PLAIN = join(COLUMNS);
const symbols = (suffix) => PLAIN.replace(/[CDHS]/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)] + suffix);

test('any position is read back as it was written', () => {
  fc.assert(
    fc.property(positions, (position) => void expect(parseBoard(makeBoard(position))).toEqual(position)),
    SEEDED,
  );
});

test('the format is Freecell Solver’s', () => {
  expect(makeBoard({ ...board('KS|KH QH||||||', 'KC'), rules: HARD })).toBe(
    'Cells: 3\nFoundations: H-J C-Q D-K S-Q\nFreecells: KC - -\n: KS\n: KH QH\n:\n:\n:\n:\n:\n:',
  );
});

test.each(
  Object.entries({
    columns: PLAIN,
    rows: join(ROWS),
    'tens and lower case': PLAIN.replaceAll('T', '10').toLowerCase(),
    symbols: symbols(''),
    emoji: symbols('\uFE0F'),
    commas: join(COLUMNS, ', '),
    'rows in tabs': join(ROWS, '\t'),
    'no-break spaces': join(COLUMNS, '\u00a0'),
    'quoted fields': join(ROWS, ';').replace(/\w\w/g, '"$&"'),
    'a title': `Game #617 as dealt\n\n${PLAIN}`,
    'a ruled title': `FreeCell\n--------\n${join(ROWS)}`,
    labels: COLUMNS.map((column, index) => `Column ${index + 1}: ${column.join(' ')}`).join('\n'),
    numbers: COLUMNS.map((column, index) => `${index + 1}. ${column.join(' ')}`).join('\n'),
    'a header': `1  2  3  4  5  6  7  8\n${join(ROWS)}`,
    'a header of names': `C1,C2,C3,C4,C5,C6,C7,C8\n${join(ROWS, ',')}`,
    'a footer': `${join(ROWS)}\nCol 1 Col 2 Col 3 Col 4 Col 5 Col 6 Col 7 Col 8`,
    'empty cells on top': `-- -- -- -- -- -- -- --\n${join(ROWS)}\n\n`,
    'double spacing': `\n${PLAIN.replaceAll('\n', '\n\n')}\n\n`,
    'one line': ROWS.flat().join(' '),
    'one line with commas': ROWS.flat().filter(Boolean).join(', '),
    'columns on one line': COLUMNS.map((column) => column.join(' ')).join(' | '),
    JSON: JSON.stringify(COLUMNS),
    'a first row that lost its indent': join(ROWS).replaceAll('\n', '\n    '),
    'listed rows': join(ROWS).replace(/^/gm, '- '),
    'numbers that count down': COLUMNS.map((column, index) => `Column ${index + 1}: ${column.join(' ')}`)
      .reverse()
      .join('\n'),
    Windows: `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}\r\n`,
  }),
)('a deal written with %s', (_, text) => expect(parseBoard(text)).toEqual(DEAL));

test.each([
  ['dashes', '--', ' '],
  ['tabs', '', '\t'],
  ['alignment', '  ', ' '],
])('rows of a game in progress, with gaps kept by %s', (_, gap, between) => {
  const { after } = replay(deal(6729), ['2h', '8h', '52', '3a']);
  const heading = makeBoard(after).split('\n').slice(0, 2).join('\n');
  expect(parseBoard(`${heading}\n${join(rowsOf(columnsOf(after), gap), between)}`)).toEqual(after);
});

test('Freecell Solver’s own display keeps each card in its cell', () => {
  const { after } = replay(deal(6729), ['2h', '3b', '4d']);
  const [b, d] = [11, 13].map((cell) => makeCard(after.piles[cell][0]));
  const rows = rowsOf(columnsOf(after), '').map((row) =>
    row.map((text) => text.replace('T', '10').padStart(3)),
  );
  const top = `     ${b}      ${d}         H-0 C-0 D-0 S-A\n--- --- --- --- \n\n\n${' -- '.repeat(8)}`;
  expect(parseBoard(`${top}\n${join(rows)}\n`)).toEqual(after);
  expect(parseBoard(makeBoard(after).replace(/Freecells.*/, `Freecells:      ${b}      ${d}`))).toEqual(
    after,
  );
  expect(parseBoard(makeBoard(after).replace('\nFreecells', '   Free'))).toEqual(after);
});

test('a game in progress with the shape of a deal is not taken for one', () => {
  const { after } = replay(deal(3), ['28']);
  expect(rowsOf(columnsOf(after), '').map((row) => row.filter(Boolean).length)).toEqual([
    8, 8, 8, 8, 8, 8, 4,
  ]);
  expect(parseBoard(join(rowsOf(columnsOf(after), '  ')))).toEqual(after);
});

test('headings may stand on their own lines, and a numbered column that is empty may be left out', () => {
  const text = 'Free cells:\nKC\nFoundations:\nQC KD JH QS\nTableau:\n1. KS\n3. KH QH\n';
  expect(parseBoard(text)).toEqual(board('KS||KH QH|||||', 'KC'));
});

test('rows that have lost their gaps are not taken for columns', () => {
  const rows = '7D KC 9S 5S 8C KS KH|TD QH 8D 6D QD QS|TH JS 6S JC JH|KD 8S TS|QC 9D|JD|TC|9H'.replaceAll(
    '|',
    '\n',
  );
  expect(complaint(() => parseBoard(`Foundations: H-8 C-7 D-5 S-4\nFreecells: 7S - 9C -\n${rows}`))).toMatch(
    'two ways',
  );
});

const dealtTo = (count) =>
  join(
    Array.from({ length: count }, (_, column) =>
      ROWS.flat().filter((text, index) => text && index % count === column),
    ),
  );

test.each(['KS||KH|KD|KC|QS|QH|QD', '|KS|KH|KD|KC|QS|QH|QD', 'KS|KH|KD|KC|QS|QH||'])(
  'a blank line is an empty column where that makes eight: %s',
  (columns) => {
    const bare = `${boardText(columns).replaceAll('\n: ', '\n')}\n`;
    expect(parseBoard(bare)).toEqual(board(columns));
  },
);

test.each([
  [
    PLAIN.replace('QS', 'QC'),
    'Line 2: QC (queen of clubs) appears twice, first on line 2. QS (queen of spades) is missing.',
  ],
  [PLAIN.replace(' 9S', ''), 'Line 3: 9S (nine of spades) is missing.'],
  [join(ROWS).replace(' 9S', ''), 'Line 4: 9S (nine of spades) is missing.'],
  [PLAIN.replace('9S', '9X'), 'Line 3: “9X” is not a card.'],
  [PLAIN.replace('9S', '9S is a bad card to have so deep'), 'Line 3: “is” is not a card.'],
  [PLAIN.replace('\n', ' '), 'hold 7 columns'],
  [dealtTo(7), 'Lines 1 to 7 hold 7 columns'],
  [dealtTo(10), 'Lines 1 to 10 hold 10 columns'],
  [join(ROWS).replace(/^/gm, ': '), 'hold 7 columns'],
  [PLAIN.replace('5S', '55'), 'Line 5: “55” is not a card.'],
  [PLAIN.replace(/^/gm, 'Row: '), 'The rows on lines 1 to 8 do not stack'],
  [
    join(
      [8, 8, 8, 7, 6, 5, 5, 5].map((length, line, all) =>
        COLUMNS.flat()
          .slice(all.slice(0, line).reduce((a, b) => a + b, 0))
          .slice(0, length),
      ),
    ),
    'Lines 1 to 8 can be read in two ways. Begin each line with a colon',
  ],
  [`Foundations: H-A\n${PLAIN}`, 'Line 9: AH (ace of hearts) appears twice, first on line 1.'],
  [`Cells: 9\n${PLAIN}`, 'FreeCell has from 0 to 8 cells, not 9.'],
  [`Cells: 3\n${boardText('|||||||', 'KC KD KH KS')}`, 'Line 3: 4 cards do not fit in 3 cells.'],
  ['hello', 'No cards were found'],
  [' '.repeat(1_000_001), 'over 1 MB'],
  ['\n'.repeat(60_000), 'over 50,000 lines'],
])('a wrong board names its fault: %#', (text, message) =>
  expect(complaint(() => parseBoard(text))).toMatch(message),
);
