// Ways in which people and programs write a board.
import fc from 'fast-check';
import { rankOf, suitOf } from '../../src/engine/card';
import { makeBoard } from '../../src/formats/board';
import { makeCard } from '../../src/formats/card';

const tens = (card) => makeCard(card).replace('T', '10');
const sign = (card) => '♣♦♥♠'[suitOf(card)];

export const SPELLINGS = {
  standard: makeCard,
  tens,
  'lower case': (card) => tens(card).toLowerCase(),
  'one for the ace': (card) => tens(card).replace('A', '1'),
  numbers: (card) => rankOf(card) + makeCard(card)[1],
  signs: (card) => tens(card).slice(0, -1) + sign(card),
  'sign first': (card) => sign(card) + tens(card).slice(0, -1),
};

const rowsOf = (columns) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns.map((column) => column[row] ?? ''),
  );
const NAMES = [...'12345678'];
const byColumn =
  (label, between = ' ') =>
  (columns) =>
    columns.map((cards, index) => label(index + 1) + cards.join(between));
const byRow =
  (write, ...above) =>
  (columns) =>
    [...above, ...rowsOf(columns)].map(write);
const left = (row) =>
  row
    .map((text) => text.padEnd(4))
    .join('')
    .trimEnd();
const right = (row) => row.map((text) => text.padStart(3)).join(' ');
const dashed = (row) => row.map((text) => text || '--').join(' ');

/** Each of these says which way it runs and where its gaps are, so it must be read. */
export const MARKED = {
  colons: byColumn(() => ': '),
  labels: byColumn((number) => `Column ${number} - `),
  'bold labels': byColumn((number) => `- **Column ${number}:** `, ', '),
  'short labels': byColumn((number) => `c${number}: `),
  'labelled rows': byRow((row, index) => `Row ${index + 1}: ${dashed(row)}`),
  'rows with dashes': byRow(dashed),
  'rows under a header': byRow(left, NAMES),
  'rows under a rule': byRow(right, Array(8).fill('--')),
  'a spreadsheet': byRow(
    (row) => row.join(';'),
    NAMES.map((name) => `Column ${name}`),
  ),
  'a numbered spreadsheet': byRow((row, index) => [index || '', ...row].join('\t'), NAMES),
  'a Markdown table': byRow((row) => `| ${row.join(' | ')} |`, NAMES, Array(8).fill('---')),
};

/** A few positions look the same in two of these, and must then be refused. */
export const UNMARKED = {
  columns: byColumn(() => ''),
  'columns with commas': byColumn(() => '', ','),
  dashes: byColumn(() => '- '),
  bullets: byColumn(() => '• '),
  numbers: byColumn((number) => `${number}. `),
  'bare numbers': byColumn((number) => `${number}\t`, '\t'),
  'rows to the left': byRow(left),
  'rows to the right': byRow(right),
  'rows in tabs': byRow((row) => row.join('\t')),
};

export function written(position, layout, spelling = makeCard) {
  const heading = makeBoard(position).split('\n').slice(0, -8);
  return `${[...heading, ...layout(position.piles.slice(0, 8).map((cards) => cards.map(spelling)))].join('\n')}\n`;
}

const oneOf = (choices) => fc.constantFrom(...Object.values(choices));

export const spellings = oneOf(SPELLINGS);
export const markedLayouts = oneOf(MARKED);
export const layouts = oneOf({ ...MARKED, ...UNMARKED });
/** What surrounds a board in a file or a message. */
export const wrappings = oneOf([
  (text) => text,
  (text) => `Game of 25 December, as I left it\n${text}`,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll(' ', '\u00a0'),
  (text) => text.replace(/^(?=.)/gm, '    '),
]);
