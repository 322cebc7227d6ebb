import { expect, test } from 'vitest';
import { EMPTY_BOOK, withSummaries } from '../../src/book/book';
import { figuresByGrade } from '../../src/book/by-grade';
import { marksByMonth, marksOf, medalFor } from '../../src/book/calendar';
import { habitsIn } from '../../src/book/costliest-habit';
import { ROOM_FEATS } from '../../src/book/earned-rooms';
import { ratedGames, suitedDeal } from '../../src/book/game-rating';
import { TOP_RUNG } from '../../src/book/ladder';
import { nextMilestone } from '../../src/book/milestones';
import { resultsOf } from '../../src/book/statistics';
import { dailyPuzzle } from '../../src/puzzles/choosing';
import { GRADES, gradeOf } from '../../src/tables/grades';
import { dealsOfLevel, levelOf } from '../../src/tables/levels';
import { careerOf, LOST, playerWhoSees, summaryAt } from '../support/careers';
import { NOW } from '../support/headless';

const bookOf = (games) => withSummaries(EMPTY_BOOK, games);
const rated = (games, carried = []) => ratedGames(bookOf(games), resultsOf(bookOf(games), NOW), carried);
const changeAfter = (result, level = 5) => rated([summaryAt(1, dealsOfLevel(level)[0], result)])[0].change;
const itemsOf = (items) => new Map(items.map((item, id) => [id, { id, at: id, ...item }]));
const helped = (...help) => ({ isClean: false, help });

test('a clean win counts in full, one with Undo in part, and a hinted one as a loss', () => {
  const [clean, undone, lost] = [{}, helped('undo'), LOST].map((result) => changeAfter(result));
  expect([clean > undone, undone > lost, changeAfter(helped('restart'))]).toEqual([true, true, undone]);
  for (const result of [helped('hint'), helped('undo', 'outlook'), { ...helped(), solverMoves: 3 }])
    expect(changeAfter(result)).toBe(lost);
});

test('a harder table gains more and loses less', () => {
  for (const result of [{}, LOST]) expect(changeAfter(result, 20)).toBeGreaterThan(changeAfter(result, 2));
});

test('only a first attempt at a table with four cells is rated', () => {
  const games = [
    summaryAt(1, 10, LOST),
    summaryAt(2, 10),
    summaryAt(3, 11, {}, { isPractice: true }),
    summaryAt(4, 11),
    summaryAt(5, 12),
    summaryAt(6, 13, {}, { table: { kind: 'hard', deal: 13 } }),
    summaryAt(7, 13),
    summaryAt(8, 40_000),
  ];
  expect(rated(games, [[12, 12]]).map(({ game }) => game.id)).toEqual(['game1', 'game7']);
});

test('Suits you begins with an Easy table, and never deals one that has been played', () => {
  const [spared, ...played] = dealsOfLevel(1).reverse();
  const games = played.map((number, index) => summaryAt(index, number, LOST));
  expect(levelOf(suitedDeal(EMPTY_BOOK, [], [], () => 0))).toBe(1);
  expect(suitedDeal(bookOf(games), games, [], () => 0)).toBe(spared);
});

test('simulated players of rising skill settle in that order, on tables that rise with them', () => {
  const lasts = [2, 4, 8].map((sight) => careerOf(playerWhoSees(sight, 2 * sight), 100, sight).at(-1));
  for (const [index, { rating, game }] of lasts.slice(1).entries()) {
    expect(rating).toBeGreaterThan(lasts[index].rating + 50);
    expect(levelOf(game.table.deal)).toBeGreaterThan(levelOf(lasts[index].game.table.deal));
  }
});

test('the rungs go from Easy to Tough by the tenth, and on through Expert', () => {
  const grades = Array.from({ length: TOP_RUNG }, (_, index) => [
    ...new Set(dealsOfLevel(index + 1).map((deal) => gradeOf({ kind: 'classic', deal }))),
  ]);
  expect(grades).toEqual(GRADES.flatMap((grade, index) => Array([1, 8, 10, 11][index]).fill([grade])));
});

test('each grade has its figures, and Hard stands apart', () => {
  const [easy, expert] = [1, 30].map((level) => dealsOfLevel(level)[0]);
  const hard = { table: { kind: 'hard', deal: easy } };
  const games = [summaryAt(1, easy), summaryAt(2, easy, helped('undo')), summaryAt(3, expert, LOST)];
  expect(
    figuresByGrade([...games, summaryAt(4, easy, {}, hard)]).map(
      ({ row, games, won, clean }) => `${row} ${games.length} ${won} ${clean}`,
    ),
  ).toEqual(['easy 2 2 1', 'medium 0 0 0', 'tough 0 0 0', 'expert 1 0 0', 'hard 1 1 1']);
});

test('the costliest habit is the one that cost most in the last 50 games, once it has turned three', () => {
  const cases = [
    ...Array(3).fill(['rushing', 1]),
    ...Array(4).fill(['parking', 0.2]),
    ...Array(3).fill(['burying', 0.5]),
    ...Array(2).fill(['last-cell', 0.9]),
  ];
  const games = Array.from({ length: 51 }, (_, index) => summaryAt(index, index + 1, index < 20 ? LOST : {}));
  const turnings = cases.map(([habit, cost], index) => ({
    kind: 'turning',
    game: `game${index}`,
    point: { habit, cost },
  }));
  expect(habitsIn(games, itemsOf(turnings))).toMatchObject({
    costly: 19,
    examined: 11,
    costliest: { habit: 'burying', cases: [{}, {}, {}] },
  });
});

test('a day has a mark for its evening table and one for its puzzle, and twenty earn a medal and a room', () => {
  const dates = Array.from({ length: 10 }, (_, index) => `2026-11-1${index}`);
  const evenings = dates.map((date, index) =>
    summaryAt(index, 1, {}, { table: { kind: 'evening', deal: 1, date } }),
  );
  const solved = (day, more) => ({
    kind: 'try',
    puzzle: String(dailyPuzzle(day)),
    isSolved: true,
    day,
    ...more,
  });
  const tries = itemsOf([
    ...dates.slice(1).flatMap((day) => [solved(day), solved(day)]),
    solved(dates[0], { day: undefined, at: Date.parse(dates[0]) }),
    solved('2026-11-01', { isSolved: false }),
    solved('2026-11-02', { day: undefined, at: NOW }),
  ]);
  expect([...marksByMonth(marksOf(evenings, tries))]).toEqual([['2026-11', 20]]);
  expect([19, 20, 35, 62].map((marks) => medalFor(marks)?.metal)).toEqual([
    undefined,
    'bronze',
    'silver',
    'gold',
  ]);
  expect(ROOM_FEATS.plum.count(evenings, tries)).toBe(ROOM_FEATS.plum.needs);
});

test('the Tour’s last milestone is every table that can be won', () => {
  expect([0, 10, 31_998, 31_999].map(nextMilestone)).toEqual([10, 25, 31_999, undefined]);
});
