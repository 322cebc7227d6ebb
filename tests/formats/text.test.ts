import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { makeBoard } from '../../src/formats/board';
import { decodeText } from '../../src/formats/text';

const BOARD = makeBoard(deal(617));
const BOOK = readFileSync('tests/fixtures/book-1.json', 'utf8');
/** Where Windows-1252 differs from Latin-1. */
const WINDOWS_SIGNS = { '–': '\x96', '“': '\x93', '”': '\x94' };

const wide = (text) => Buffer.from(text, 'utf16le');
const UNICODE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': wide,
  'UTF-16 LE with a mark': (text) => wide(`\uFEFF${text}`),
  'UTF-16 BE': (text) => wide(text).swap16(),
  'UTF-16 BE with a mark': (text) => wide(`\uFEFF${text}`).swap16(),
};
const windows = (text) =>
  Buffer.from(
    text.replace(/[–“”]/g, (sign) => WINDOWS_SIGNS[sign]),
    'latin1',
  );

describe.each(Object.entries({ ...UNICODE, 'Windows-1252': windows }))('%s', (_, encode) => {
  test.each(
    Object.entries({
      'an empty file': '',
      'one move': '2h',
      'a board': BOARD,
      'no-break spaces': BOARD.replaceAll(' ', '\u00a0'),
      'an accented title': `“Partie gagnée” – n° 617\r\n${BOARD}`,
      'a book': BOOK,
      'an accent after a megabyte': `${BOOK}${' '.repeat(1e6)}é`,
    }),
  )('%s', (_, text) => expect(decodeText(encode(text))).toBe(text));
});

test.each(Object.entries(UNICODE))('suit signs in %s', (_, encode) => {
  const text = BOARD.replace(/(?<=\b\w)[CDHS]\b/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);
  expect(decodeText(encode(text))).toBe(text);
});
