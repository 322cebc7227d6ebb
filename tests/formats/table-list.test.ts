import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orBadInput } from '../../src/formats/bad-input';
import { countDeals, joinRanges, makeRanges, withoutDeal } from '../../src/formats/deal-ranges';
import { parseTableList } from '../../src/formats/table-list';
import { explainFault } from '../../src/words/faults';

const read = (text) => makeRanges(parseTableList(text).ranges);

test.each([
  '1-3, 617, 11981',
  '1,2,3,617,11981',
  '1 2 3 617 11981',
  '1; 2; 3; 617; 11,981',
  '1 – 3, #617 and 11,981.',
  'Won: 1 to 3, 617, 11.981',
  '１－３、６１７、１１９８１',
  '1..3\n617 (at last)\n11’981',
  '11981\r\n617\r\n\r\n3\r\n2\r\n1\r\n617\r\n',
  'Table 1\nTable 2\nGame #3\nNo. 617\ndeal 11\u202f981',
  '- 1-3\n- 617\n- 11,981',
  'My FreeCell wins, 1998 on\n\nGAME\n1\n2\n3\n617\n"11,981"\n',
  'Deal\n1.0\n2.0\n3.0\n617.0\n11981.0',
  'Table,\n1,\n2,\n3,\n617,\n11981,\n,\n',
  'My wins,,\n,,\nDate,Deal #,Moves\n2019-01-05,1,88\n5/1/19,2,91\n,3,70\n"Jan 5, 2019",617,99\n,"11,981",100\n',
  'sep=;\nNo.;game number;RESULT\n1;1;Won\n2;2;won\n3;3;W\n4;4;Lost\n5;617;yes\n6;11981;x',
  'Table\tTime\n1\t3:40\n2\t4:10\n3\t2:00\n617\t9:00\n11981\t5:00\nTotal\t23:50',
])('a list is read as people keep it: %j', (text) => {
  expect(read(text)).toBe('1-3, 617, 11981');
});

test.each([
  ['1-3,000, 3,002', '1-3000, 3002'],
  ['1-3000,3002', '1-3000, 3002'],
  ['5,617,900,1000', '5, 617, 900, 1000'],
  ['3,002', '3002'],
  ['Won:\n1-100\nLost:\n169\nStill to do\n200-300\nWon later\n400', '1-100, 400'],
  ['Game,Notes\n5,easy\n6,lost\n7,gave up', '5'],
  ['Game,Beaten\n5,yes\n6,no', '5'],
  ['Game,Date won\n5,2004-01-02\n6,', '5'],
  ['Game,Won,Lost\n5,3,0\n6,0,1', '5'],
  ['12 345\n12 346', '12345-12346'],
  ['1. 617\n618 4:32\nGame 619 - 12/03/2004\n620,W\n621,L', '617-620'],
  ['1\ufffd50', '1-50'],
  ['5000-6000\nDeal,Moves\n7,88', '7, 5000-6000'],
  ['1 - 500 except 169', ''],
  ['Won: 5\nUnsolved: 6\nLosses: 7\nVerloren: 8\n9 (lost)\nGames won: 250', '5'],
  ['Deal,Win/Loss\n5,W\n6,L\n7,Withdrawn', '5'],
  ['Deal,How it went\n5,fine\n6,lost', '5'],
  ['', ''],
])('%j is %j', (text, ranges) => {
  expect(read(text)).toBe(ranges);
});

test('what is left out is named by its line', () => {
  expect(
    parseTableList('Wins\n1-5\nsoon 7\n\nTotal: 5\n0\n2020-01-05').skipped.map(({ line }) => line),
  ).toEqual([1, 3, 5, 6, 7]);
});

test.each([
  ['11,981', 'Line 1: “11,981” could be one table or two'],
  ['5\n30-10', 'Line 2: the range “30-10” runs backward'],
  ['Won,Lost\n5,169\n6,178', 'none is headed Table'],
  ['none yet', 'No table numbers were found'],
  ['PK\u0003\u0004\0\0', 'Save the sheet as CSV'],
  ['When,Which,How\nmonday,5,won\ntuesday,6,won', 'none is headed Table'],
  ['1 '.repeat(600_000), 'over 1 MB'],
])('a bad list is refused with its cause (%#)', (text, message) => {
  expect(explainFault(orBadInput(() => parseTableList(text)).fault)).toContain(message);
});

test('ranges are read back as they were written, and count each table once', () => {
  const range = fc
    .tuple(fc.integer({ min: 1, max: 1500 }), fc.nat(20))
    .map(([first, more]) => [first, first + more]);
  fc.assert(
    fc.property(fc.array(range), fc.integer({ min: 1, max: 1500 }), (ranges, left) => {
      const joined = joinRanges(ranges);
      const deals = new Set(
        ranges.flatMap(([first, last]) =>
          Array.from({ length: last - first + 1 }, (_, step) => first + step),
        ),
      );
      expect(parseTableList(makeRanges(joined)).ranges).toEqual(joined);
      deals.delete(left);
      expect(countDeals(withoutDeal(joined, left))).toBe(deals.size);
    }),
    { seed: 3 },
  );
});
