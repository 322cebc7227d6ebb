import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { makeBoard, parseBoard } from '../../src/formats/board';
import { replay } from '../../src/formats/notation';
import { readSolution } from '../../src/formats/solution';
import { decodeText } from '../../src/formats/text';
import { WIN_6729 } from '../support/boards';
import { MARKED, written } from '../support/layouts';

const BOARD = makeBoard(deal(617));
const BOOK = readFileSync('tests/fixtures/book-1.json', 'utf8');

const wide = (text) => Buffer.from(text, 'utf16le');
const UNICODE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE with a mark': (text) => wide(`\uFEFF${text}`),
  'UTF-16 BE with a mark': (text) => wide(`\uFEFF${text}`).swap16(),
};
const UNMARKED = {
  'UTF-16 LE': wide,
  'UTF-16 BE': (text) => wide(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe.each(Object.entries({ ...UNICODE, ...UNMARKED }))('%s', (_, encode) => {
  test.each(
    Object.entries({
      'a board': BOARD,
      'no-break spaces': BOARD.replaceAll(' ', '\u00a0'),
      'an accented title': `«Partie gagnée» n° 617\r\n${BOARD.replaceAll('\n', '\r\n')}\r\n`,
    }),
  )('%s', (_, text) => expect(parseBoard(decodeText(encode(text)))).toEqual(deal(617)));

  test('a solution', () =>
    expect(readSolution(deal(6729), decodeText(encode(WIN_6729.join('\u00a0')))).isWin).toBe(true));
});

test.each(Object.entries(UNICODE))('suit signs and a book come through %s unchanged', (_, encode) => {
  for (const text of ['A♣ 10♦ Q♥ K♠', `${BOOK}é`]) expect(decodeText(encode(text))).toBe(text);
});

test('Windows-1252 dashes keep their places', () => {
  const { after } = replay(deal(6729), ['2h', '3b', '52']);
  const text = written(after, MARKED['rows with dashes']).replaceAll('--', '\x97').replaceAll('-', '\x96');
  expect(parseBoard(decodeText(Buffer.from(text, 'latin1')))).toEqual(after);
});
