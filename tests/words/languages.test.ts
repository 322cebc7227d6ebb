import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { faultsOf, LANGUAGE_CODES } from '../../scripts/translation.mjs';
import { DECK } from '../../src/engine/card';
import { parseDealNumber } from '../../src/formats/deal-number';
import { makeRanges } from '../../src/formats/deal-ranges';
import { parseTablesWon } from '../../src/formats/tables-won';
import { plainKey } from '../../src/input/keys';
import { parsePasted } from '../../src/links/pasted';
import { Catalogue } from '../../src/words/catalogue';
import { dateText, numberText } from '../../src/words/figures';
import { firstDayOfWeek, firstSpoken, LANGUAGES } from '../../src/words/languages';
import { cardName } from '../../src/words/names';
import { speak } from '../../src/words/say';
import { advised } from '../support/advised';
import { DEAD_END_MOVES } from '../support/boards';

const sourceOf = (code) => readFileSync(`src/words/${code}.ftl`, 'utf8');
const TRANSLATED = LANGUAGE_CODES.filter((code) => code !== 'en');

afterEach(() => speak('en'));

test.each([
  ['a = A', 'b is missing'],
  ['a = A\nb = { $n }\nc = C', 'c is not used'],
  ['a = A\nb = { $m }', 'b has $m, which it is not given'],
  ['a = A\nb = B', 'b leaves out $n'],
  ['a = { NAME() }\nb = { $n }', 'a calls NAME, which is no function'],
  ['a = { gone }\nb = { $n }', 'a refers to gone, which is not there'],
  ['a = A\nb = { $n ->\n [yes] Y\n *[other] N\n }', 'b has [yes] of $n, which never comes'],
])('the check of a translation finds its fault: %j', (source, fault) => {
  expect(faultsOf(source, 'a = A\nb = { $n }')).toContain(fault);
});

test.each(TRANSLATED)('every message of %s can be said, whatever its values', (code) => {
  const source = sourceOf(code);
  const catalogue = new Catalogue(LANGUAGES[code].tag, [source]);
  const names = new Set(sourceOf('en').match(/(?<=\$)\w+/g));
  names.delete('case');
  for (const number of [0, 1, 2, 5, 21]) {
    const values = Object.fromEntries([...names].map((name) => [name, number]));
    for (const [id] of sourceOf('en').matchAll(/^[a-z][\w-]*(?= =)/gm))
      expect(catalogue.format(id, values), id).not.toMatch(/[{}]|undefined|NaN/);
  }
});

test.each(TRANSLATED)('in %s each card has its own name, and the coach speaks no English', (code) => {
  speak(code, sourceOf(code));
  expect(new Set(DECK.map(cardName)).size).toBe(52);
  const table = advised(1);
  table.play(DEAD_END_MOVES);
  const said = ['hint', 'rewind', 'hint', 'hint'].map((id) => {
    table.do(id);
    return table.status();
  });
  expect(said.every((text) => text.length > 10)).toBe(true);
  expect(said.join(' ')).not.toMatch(/\b(the|of|move|cell|column)\b/);
  expect(parseDealNumber(numberText(1_234_567))).toBe(1_234_567);
});

test('the first language that the game has is taken, with the week of its region', () => {
  expect([['nl', 'pt-PT', 'en'], ['ZH-tw'], ['nl', 'constructor']].map(firstSpoken)).toEqual([
    'pt',
    'zh',
    undefined,
  ]);
  expect([
    firstDayOfWeek('de', []),
    firstDayOfWeek('ja', ['en-GB']),
    firstDayOfWeek('en', ['en-US']),
  ]).toEqual([1, 7, 7]);
});

test('wide digits and letters, and a table’s name in another language, are read', () => {
  expect(['１１，９８１', 'Spiel 11.981', 'расклад № 11 981'].map(parseDealNumber)).toEqual([
    11_981, 11_981, 11_981,
  ]);
  expect(parsePasted('＃６７２９\n２ｈ　８ｈ', false)).toMatchObject({
    table: { deal: 6729 },
    moves: ['2h', '8h'],
  });
  expect(plainKey({ key: '５', code: '', shiftKey: false })).toBe('5');
  expect(makeRanges(parseTablesWon('１－３\n１．２００').ranges)).toBe('1-3, 1200');
});

test('the first of a month is written as each language writes it', () => {
  const inLanguage = (code, date, form) => {
    speak(code, sourceOf(code));
    return dateText(date, form);
  };
  expect(inLanguage('fr', '2027-01-01', 'long')).toBe('1er janvier');
  expect(inLanguage('fr', '2027-01-21', 'long')).toBe('21 janvier');
  expect(inLanguage('fr', '2027-01-01', 'month')).toBe('janvier 2027');
  expect(inLanguage('de', '2027-01-01', 'long')).toBe('1. Januar');
  expect(inLanguage('ja', '2027-01-01', 'long')).toBe('1月1日');
});
