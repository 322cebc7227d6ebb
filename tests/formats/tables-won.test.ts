import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinRanges, makeRanges, withoutRanges } from '../../src/formats/deal-ranges';
import { tablesOf } from '../../src/formats/table-grid';
import { parseTablesWon } from '../../src/formats/tables-won';
import { sourceOf, tablesFrom } from '../../src/screens/history/sources';
import { explainFault } from '../../src/words/faults';

function read(text) {
  const tables = tablesFrom(sourceOf(text));
  return tables && makeRanges(tables);
}

test.each([
  '1-3, 617, 11981',
  '1,2,3,617,11981',
  '1 2 3 617 11981',
  '1; 2; 3; 617; 11,981',
  '1 – 3, #617 and 11,981.',
  'Won: 1 to 3, 617, 11.981',
  '１－３、６１７、１１９８１',
  '1..3\n617\n11’981',
  '1, 2,\n3, 617,\n11981',
  '11981\r\n617\r\n\r\n3\r\n2\r\n1\r\n617\r\n',
  'Table 1\nTable 2\nGame #3\nNo. 617\ndeal 11\u202f981',
  '- 1-3\n- 617\n- 11,981',
  'My FreeCell wins, 1998 on\n\nGAME\n1\n2\n3\n617\n"11,981"\n',
  'Deal\n1.0\n2.0\n3.0\n617.0\n11981.0',
  'Table,\n1,\n2,\n3,\n617,\n11981,\n,\n',
  'My wins,,\n,,\nDate,Deal #,Moves\n2019-01-05,1,88\n5/1/19,2,91\n5.1.19,3,70\n6.1.19,617,99\n7.1.19,"11,981",100\n',
  'sep=;\nNo.;game number;RESULT\n1;1;Won\n2;2;won\n3;3;WIN\n4;4;Lost\n5;617;Won\n6;11981;Won',
  'Table\tTime\n1\t3:40\n2\t4:10\n3\t2:00\n617\t9:00\n11981\t5:00\nTotal\t23:50',
  'Game, Won\n1, yes\n2, yes\n3, yes\n5, no\n617, yes\n11981, yes',
])('a list is read as people keep it: %j', (text) => {
  expect(read(text)).toBe('1-3, 617, 11981');
});

test.each([
  ['1-3,000, 3,002', '1-3000, 3002'],
  ['1-3000,3002', '1-3000, 3002'],
  ['5,617,900,1000', '5, 617, 900, 1000'],
  ['3,002', '3002'],
  ['12 345\n12 346', '12345-12346'],
  ['1 - 500 except 169', '1-168, 170-500'],
  ['1-500 (except 20-29 and 169).', '1-19, 30-168, 170-500'],
  ['1-500\nExcept: 169, 170', '1-168, 171-500'],
  ['1-500 except a few', ''],
  ['1-500 but not 169', ''],
  ['Won:\n1-100\nLost:\n169\nStill to do\n200-300\nWon\n400', '1-100, 400'],
  ['Nicht geschafft\n169\nGewonnen\n1-9', '1-9'],
  ['Lost\n169\n178', ''],
  ['Abandoned:\n169\n178', ''],
  ['Noch offen:\n169', ''],
  ['My wins so far:\n169', '169'],
  ['Won: 5, 6\nPassed over: 7, 8,\n9', '5-6'],
  ['5\nsoon 7\n8 (lost)\n9', '5, 9'],
  ['Played: 412\nWon: 371\nGames won 371\nStreak: 5', ''],
  ['Game #-1\n5', '5'],
  ['', ''],
])('the plain list %j is %j', (text, ranges) => {
  expect(read(text)).toBe(ranges);
});

test('what is left out is named by its line, with its reason', () => {
  const { leftOut } = parseTablesWon('1-5\nsoon 7\n\nWon: 5\n0\n2020-01-05\nMaybe\n8');
  expect(leftOut.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '2 words',
    '4 count',
    '5 words',
    '6 words',
    '7 words',
    '8 heading',
  ]);
});

test.each([
  ['a column that counts the rows', 'Partie;Spiel;Ergebnis\n1;70;Sieg\n2;80;Niederlage\n3;90;gewonnen'],
  ['other games', 'What,Deal,How\nFreeCell,70,Won\nSeahaven,80,Won\nfreecell,90,Won'],
  [
    'other cells, and practice',
    'table;cells;result;practice\n70;4;won;FALSCH\n80;3;won;FALSCH\n85;4;won;WAHR\n90;4;won;FALSCH',
  ],
  [
    'columns lined up with spaces, and another program’s own shuffles',
    'Log    2025-02-09\n\nGame        Game number           Status\nFreeCell    ms70                  Won\nFreeCell    00000000000000000080  Won\nKlondike    ms85                  Won\nFreeCell    ms90                  Perfect',
  ],
])('a sheet whose meaning is certain asks nothing: %s', (_, text) => {
  expect(read(text)).toBe('70, 90');
});

test.each([
  ['Game,Done\n70,x\n80,\n90,x', { resultColumn: 1, wins: ['x'] }],
  ['番号,結果\n70,o\n80,x\n90,o', { tableColumn: 0, resultColumn: 1, wins: ['o'] }],
  ['Deal,Result,Moves\nseventy,Won,70\nninety,Won,90', { tableColumn: 2, wins: ['won'], resultColumn: 1 }],
  ['Deal,Result\n70,Won\n80,Withdrawn\n90,W', { resultColumn: 1, wins: ['won', 'w'] }],
  ['Game,Date won\n70,2004-01-02\n80,\n90,2004-01-03', { resultColumn: 1, wins: ['0…9'] }],
  ['Game,Won,Lost\n70,3,0\n80,0,1\n90,1,1', { resultColumn: 1, wins: ['3', '1'] }],
  ['70,Won,94\n80,Lost,31\n90,Won,101', { tableColumn: 0, resultColumn: 1, wins: ['won'] }],
  ['Won,Lost\n70,169\n90,178', { tableColumn: 0, resultColumn: 'none' }],
  ['70,94\n90,101', { tableColumn: 0, resultColumn: 'none' }],
  ['Deal,Cards home\n70,52\n80,31\n90,52', { resultColumn: 'none', rowsLeftOut: new Set([1]) }],
  ['Abandoned deal,Date\n70,1.2.03\n90,1.2.03', { resultColumn: 'none' }],
  ['Deal,Notes\n70,not easy\n80,gave up\n90,', { resultColumn: 'none', rowsLeftOut: new Set([1]) }],
  ['Deal,Date\n70,1.2.03\n90,1.2.03\nLost,\n80,1.2.03', { resultColumn: 'none', rowsLeftOut: new Set([3]) }],
])('the sheet %j proposes nothing until the player has answered', (text, { wins, ...answers }) => {
  const { grid, choices } = parseTablesWon(text);
  expect(tablesOf(grid, choices)).toBeUndefined();
  const wanted = new Map(wins && [[answers.resultColumn, new Set(wins)]]);
  expect(makeRanges(tablesOf(grid, { ...choices, ...answers, wanted }))).toBe('70, 90');
});

test('what was taken for a sheet can be read as a plain list', () => {
  expect(makeRanges(tablesFrom(sourceOf('1,2,3\n7,8,9', undefined, true)))).toBe('1-3, 7-9');
});

test.each([
  ['11,981', 'Line 1: “11,981” could mean “11981” or “11, 981”'],
  ['5\n1-20,300, 40', 'Line 2: “1-20,300” could mean “1-20300” or “1-20, 300”'],
  ['12,345, 6789', 'could mean'],
  ['5\n30-10', 'Line 2: the range “30-10” runs backward'],
  ['none yet', 'No table numbers were found'],
  ['PK\u0003\u0004\0\0', 'Save the sheet as CSV'],
  ['No.,\ufffd\n70,\ufffd\ufffd\n80,\ufffd\ufffd', 'Save it as “CSV UTF-8”'],
  ['1 '.repeat(600_000), 'over 1 MB'],
])('a bad list is refused with its cause (%#)', (text, message) => {
  expect(explainFault(sourceOf(text).reading.fault)).toContain(message);
});

test('ranges are read back as they were written, and exceptions leave exactly the rest', () => {
  const range = fc
    .tuple(fc.integer({ min: 1, max: 300 }), fc.nat(20))
    .map(([first, more]) => [first, first + more]);
  const dealsOf = (ranges) =>
    ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step));
  fc.assert(
    fc.property(fc.array(range), fc.array(range), (ranges, unwanted) => {
      const joined = joinRanges(ranges);
      expect(parseTablesWon(makeRanges(joined)).ranges).toEqual(joined);
      const gone = new Set(dealsOf(unwanted));
      expect(dealsOf(withoutRanges(ranges, unwanted))).toEqual(
        dealsOf(joined).filter((deal) => !gone.has(deal)),
      );
    }),
    { seed: 3 },
  );
});
