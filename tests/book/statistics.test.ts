import { expect, test } from 'vitest';
import { backsEarnedBy } from '../../src/book/backs';
import { EMPTY_BOOK, summariesOf, withSummaries } from '../../src/book/book';
import { sortLog } from '../../src/book/log';
import { resultsOf, statisticsOf } from '../../src/book/statistics';
import { dateOfDay } from '../../src/formats/date';
import { readRecord } from '../../src/record/migrations';
import { eveningDeal } from '../../src/tables/evening';
import { NOW } from '../support/headless';
import { sampleRecord } from '../support/records';

const results = (games) => {
  const records = games.map((game, index) => readRecord(sampleRecord(index, game))).reverse();
  return resultsOf(withSummaries(EMPTY_BOOK, summariesOf(records)), NOW);
};

test('the figures come from the games that count', () => {
  const games = [
    { time: 50, moves: 99 },
    { time: 70, isClean: true },
    { time: 90, moves: 80 },
    { outcome: 'lost', time: 1, moves: 2 },
    { time: 1, isPractice: true },
    { time: 60 },
  ];
  expect(statisticsOf(results(games), 'classic', '2026-12-25')).toMatchObject({
    played: 5,
    won: 4,
    clean: 1,
    helped: 3,
    streak: { current: 1, best: 3 },
    fastest: { id: 'sample0' },
    shortest: { id: 'sample2' },
    medianTime: 65,
  });
  expect(sortLog(results(games), 'time', true).map(({ result }) => result.time)).toEqual([90, 70, 60, 50, 1]);
});

test('the evening streak counts dates, and waits for tonight', () => {
  const evenings = results(
    ['24', '20', '23', '19', '18'].map((day) => ({
      table: { kind: 'evening', deal: 1, date: `2026-12-${day}` },
    })),
  );
  expect(statisticsOf(evenings, 'evening', '2026-12-25').streak).toEqual({ current: 2, best: 3 });
  expect(statisticsOf(evenings, 'evening', '2026-12-26').streak.current).toBe(0);
});

test('a back is earned by the one game that completes its feat', () => {
  const earnedBy = (count) => backsEarnedBy(results(Array(count).fill({})), `sample${count - 1}`);
  expect([1, 2, 5, 10, 11].map(earnedBy)).toEqual([['saffron'], [], ['midnight'], ['claret'], []]);
});

test('the evening tables are pinned for good, and none repeats or is lost in 87 years', () => {
  expect(['2026-12-25', '2026-12-26', '2028-02-29', '1969-12-31'].map(eveningDeal)).toEqual([
    20525, 872, 30248, 26383,
  ]);
  const deals = new Set(Array.from({ length: 31_999 }, (_, day) => eveningDeal(dateOfDay(20_000 + day))));
  expect([deals.size, deals.has(11982), Math.min(...deals), Math.max(...deals)]).toEqual([
    31_999,
    false,
    1,
    32_000,
  ]);
});

test.each(['won', 'lost'])('a game %s in the future counts, and does not pin the streak', (outcome) => {
  const future = { result: { outcome, at: NOW * 2, time: 1000, moves: 94, isClean: false } };
  const streakAfter = (...games) => statisticsOf(results([future, ...games]), '2026-12-25');
  expect(streakAfter({ outcome: 'lost' }, {}, {})).toMatchObject({ played: 4, streak: { current: 2 } });
  expect(streakAfter({}, { outcome: 'lost' }).streak.current).toBe(0);
});

test('a win that the solver played in sets no median, as it sets no record', () => {
  const [own, shown] = results([{ time: 90 }, { time: 10 }]);
  const games = [own, { ...shown, result: { ...shown.result, solverMoves: 5 } }];
  expect(statisticsOf(games, 'classic', '2026-12-25')).toMatchObject({ won: 2, medianTime: 90 });
});
