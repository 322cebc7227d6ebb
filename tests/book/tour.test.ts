import { expect, test } from 'vitest';
import easyDeals from '../../scripts/easy-deals.json';
import { makeLogCsv } from '../../src/book/log-csv';
import { eveningRun } from '../../src/book/statistics';
import { nextOfTour, percentWon, stitchOf, tourOf } from '../../src/book/tour';
import { medianOf, trendOf } from '../../src/book/trends';
import { makeRanges } from '../../src/formats/deal-ranges';
import { parseLink } from '../../src/links/link';
import { readRecord } from '../../src/record/migrations';
import { gameIn, recordOf } from '../../src/record/record';
import { sourceOf, tablesFrom } from '../../src/screens/history/sources';
import { dealFor } from '../../src/tables/dealing';
import { GRADES, gradeOf } from '../../src/tables/grades';
import { tableAfter } from '../../src/tables/request';
import { seededDraw } from '../support/careless';

let count = 0;
const game = (table, outcome = 'won', isClean = false) => ({
  id: `g${++count}`,
  table: typeof table === 'number' ? { kind: 'classic', deal: table } : table,
  date: count,
  isPractice: false,
  result: { outcome, at: count, time: 61_000, moves: 90, isClean, solverMoves: 0 },
});
const onTour = (number, outcome) => game({ kind: 'classic', deal: number, via: 'tour' }, outcome);
const evening = (date) => game({ kind: 'evening', deal: 7, date });

test('any four-cell win of a numbered table stitches it, and avenges a loss', () => {
  const others = [
    { kind: 'easy', deal: 4 },
    { kind: 'hard', deal: 5 },
    { kind: 'variant', game: 'bakers', cells: 4, deal: 6 },
  ];
  const results = [
    game(1, 'lost'),
    game(1),
    game(2, 'won', true),
    game(2, 'lost'),
    game(3, 'lost'),
    game(3, 'lost'),
    ...others.map((table) => game(table)),
    evening('2026-01-01'),
    game(8, 'lost'),
    game(40_000),
  ];
  const tour = tourOf(results, [[8, 9]]);
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((number) => stitchOf(tour, number)).join(' ')).toBe(
    'won clean lost won unplayed unplayed won carried',
  );
  expect([tour.won, tour.notYetWon]).toMatchObject([6, [{ deal: 3, times: 2 }]]);
});

test.each([
  [[], [], 1],
  [[game(1), game(500)], [], 2],
  [[onTour(700), game(701), game(3)], [[702, 710]], 711],
  [[onTour(700), onTour(20, 'lost')], [], 21],
  [[onTour(11_981)], [], 11_983],
  [[onTour(32_000)], [[1, 4]], 5],
  [[onTour(9)], [[1, 32_000]], 10],
])('the next table is the first not yet won after the last Tour table (%#)', (results, carried, next) => {
  expect(nextOfTour(tourOf(results, carried))).toBe(next);
});

test('every table but 11982 has a grade, and Easy is the same 861', () => {
  const deals = Array.from({ length: 32_000 }, (_, index) => index + 1);
  const grades = deals.map((number) => gradeOf({ kind: 'classic', deal: number }));
  expect(deals.filter((number) => !GRADES.includes(grades[number - 1]))).toEqual([11_982]);
  expect(deals.filter((number) => grades[number - 1] === 'easy')).toEqual(easyDeals);
});

test.each(['medium', 'tough', 'expert'])(
  'a link deals a %s table, and New game keeps to that grade after a reload',
  (grade) => {
    const dealt = dealFor(parseLink(`#mode=${grade}`), {
      id: 'a',
      date: 1,
      today: '2026-12-25',
      draw: seededDraw(1),
    }).game;
    const stored = gameIn(readRecord(JSON.parse(JSON.stringify(recordOf(dealt)))));
    expect([gradeOf(dealt.table), tableAfter(stored)]).toEqual([grade, { by: 'grade', grade }]);
  },
);

test('a won evening has the streak of its own run of dates', () => {
  const results = ['2026-12-01', '2026-12-23', '2026-12-24', '2026-12-25'].map(evening);
  expect(['2026-12-01', '2026-12-24'].map((date) => eveningRun(results, date))).toEqual([1, 3]);
});

test('a trend has a point for each stretch, and none from too few games', () => {
  expect([trendOf([9, 8, 7, 3, 2, 1], medianOf), trendOf([1, 2, 3, 4, 5], medianOf)]).toEqual([[8, 2], []]);
});

test.each([
  ['en-GB', ','],
  ['es-MX', ','],
  ['de-DE', ';'],
  ['fr-FR', ';'],
  ['ru', ';'],
])(
  'in %s the log as CSV is parted by "%s", holds no formula, and is a list of tables won',
  (locale, separator) => {
    const csv = makeLogCsv(
      [
        { ...game(617), id: '=1+1,"x"' },
        game(5, 'lost'),
        game({ kind: 'shuffle' }),
        game({ kind: 'hard', deal: 6 }),
        { ...game(7), isPractice: true },
      ],
      () => '2026-12-25',
      () => '=Ann',
      locale,
    );
    expect(csv.split('\r\n')[1]).toBe(
      [
        ...'2026-12-25 617 classic freecell 4 won 61 90 false false'.split(' '),
        '"id:=1+1,""x"""',
        'vs =Ann',
      ].join(separator),
    );
    expect(makeRanges(tablesFrom(sourceOf(csv)))).toBe('617');
  },
);

test('the Tour stands at 100% when every table that can be won is, and not before', () => {
  expect([32_000, 31_999].map((last) => percentWon(tourOf([], [[1, last]])))).toEqual([100, 99]);
});
