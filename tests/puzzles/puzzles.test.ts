import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { featuresOf } from '../../scripts/puzzles/features';
import { graphOf } from '../../scripts/puzzles/graph';
import { fallsToGreed } from '../../scripts/puzzles/players';
import { playAll } from '../../src/engine/move';
import { meetsGoal } from '../../src/engine/puzzle-goal';
import { orBadInput } from '../../src/formats/bad-input';
import { parseLink } from '../../src/links/link';
import { parsePasted } from '../../src/links/pasted';
import { dailyPuzzle, puzzleFor } from '../../src/puzzles/choosing';
import { lessonPuzzle } from '../../src/puzzles/collection';
import { LESSON_NAMES, PUZZLES, THEMES } from '../../src/puzzles/puzzle';
import { countSolvedUnaided, ratedTries, ratingAfter, themeStandings } from '../../src/puzzles/rating';
import { mergeOtherItems, withOtherItems } from '../../src/record/other-items';
import { Solver } from '../../src/solver/solver';
import { explainFault } from '../../src/words/faults';
import { answerOf } from '../support/advised';
import { seededDraw } from '../support/careless';
import { COLLECTION, canWin, puzzle } from '../support/puzzles';

const NUMBERS = Array.from({ length: PUZZLES }, (_, index) => index + 1);
const LESSONS = LESSON_NAMES.flatMap((lesson) =>
  [1, 2, 3].map((step) => lessonPuzzle(COLLECTION, lesson, step)),
);

test('a number keeps its puzzle for good', () => {
  const tasks = COLLECTION.puzzles
    .slice(0, 2100)
    .map(([, , deal, moves, goal, line]) => [deal, moves, goal, line.split(' ').length]);
  expect(createHash('sha256').update(JSON.stringify(tasks)).digest('hex').slice(0, 16)).toBe(
    '252356dbe3af392f',
  );
  expect([COLLECTION.puzzles.length, dailyPuzzle('2026-12-25')]).toEqual([PUZZLES, 1514]);
});

test('every stored solution is legal, meets its goal and leaves a table that can be won', () => {
  const wrong = [...NUMBERS.map(puzzle), ...LESSONS].filter(({ start, goal, solution }) => {
    const end = playAll(start, solution);
    return meetsGoal(start, goal, 1) || !meetsGoal(end, goal, 0) || !canWin(end);
  });
  expect(wrong).toEqual([]);
});

test('in a sample, no shorter line will do, greed fails, and the themes are those of the solutions', () => {
  for (const each of NUMBERS.filter((number) => number % 61 === 0).map(puzzle)) {
    const nodes = graphOf(each, canWin);
    const lengths = nodes.filter(({ isGoal, solves }) => isGoal && solves).map(({ made }) => made);
    expect([Math.min(...lengths), fallsToGreed(nodes[0], each.goal), featuresOf(each, nodes).themes]).toEqual(
      [each.limit, false, each.source.themes],
    );
  }
});

test('the search for a goal agrees with one that prunes nothing', () => {
  const solver = new Solver(50_000);
  const short = [
    ...LESSONS,
    ...NUMBERS.slice(30, 400)
      .filter((number) => number % 25 === 0)
      .map(puzzle),
  ].filter(({ limit }) => limit <= 3);
  expect(short.length).toBeGreaterThan(15);
  for (const { start, goal, limit } of short) {
    const ask = (most) => answerOf(solver, { position: start, mode: 'goal', goal, limit: most }).way;
    const [root] = graphOf({ start, goal, limit: limit - 1 }, canWin, () => 0);
    expect([root.solves, ask(limit - 1), ask(limit).length]).toEqual([false, null, limit]);
  }
});

const tried = (at, outcome, rest = {}) => ({
  kind: 'try',
  id: `t${at}`,
  at,
  puzzle: String(at),
  rating: 1000,
  themes: [],
  outcome,
  isSolved: outcome !== 'failed',
  ...rest,
});
const itemsOfKind = (...tries) => withOtherItems(new Map(), tries);
const ratingOf = (...tries) => ratingAfter(ratedTries(itemsOfKind(...tries)));

test('only the first visit to a puzzle is rated, and none with a hint', () => {
  // By Glickman's formulas, for deviations of 250 and 100 and equal ratings.
  expect([ratingOf(tried(1, 'solved')), ratingOf(tried(1, 'failed')), ratingOf(tried(1, 'undone'))]).toEqual([
    1117, 883, 1058,
  ]);
  expect(ratingOf(tried(1, 'helped'), tried(2, 'solved', { puzzle: '1' }))).toBe(1000);
  expect(ratingOf(tried(1, 'failed'), tried(2, 'solved', { puzzle: '1' }))).toBe(883);
  expect(ratingOf(tried(1, 'skipped'), tried(2, 'solved', { puzzle: '1' }))).toBe(1117);
});

test('copies of a try merge alike in any order, and the first outcome stands', () => {
  const copy = fc
    .record({
      at: fc.nat(2),
      outcome: fc.constantFrom('solved', 'failed', 'begun', 'skipped'),
      isSolved: fc.boolean(),
    })
    .map((rest) => tried(1, 'solved', rest));
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      expect(mergeOtherItems(mergeOtherItems(a, b), c)).toEqual(mergeOtherItems(c, mergeOtherItems(b, a)));
      const decided = [a, b].filter(({ outcome }) => outcome === 'solved' || outcome === 'failed');
      if (decided.length > 0) expect(mergeOtherItems(a, b).at).toBe(Math.min(...decided.map(({ at }) => at)));
    }),
    { seed: 1 },
  );
});

test.each([900, 1700])(
  'a player of strength %i is rated so, sees no puzzle twice, and has a weak theme found',
  (strength) => {
    const draw = seededDraw(strength);
    let otherItems = new Map();
    for (let at = 1; at <= 200; at++) {
      const { source } = puzzleFor({ by: 'rating' }, COLLECTION, otherItems, { draw, date: at });
      const own = strength - (source.themes.includes('column') ? 500 : 0);
      const outcome = draw(1000) < 1000 / (1 + 10 ** ((source.rating - own) / 400)) ? 'solved' : 'failed';
      otherItems = withOtherItems(otherItems, [
        tried(at, outcome, { puzzle: String(source.number), rating: source.rating, themes: source.themes }),
      ]);
    }
    const rated = ratedTries(otherItems);
    expect([rated.length, Math.abs(ratingAfter(rated) - strength) < 200]).toEqual([200, true]);
    expect(themeStandings(rated).find(({ theme }) => theme === 'column').form).toBe('weak');
  },
);

test.each(THEMES)('the theme %s can be practised', (theme) => {
  const { source } = puzzleFor({ by: 'rating', theme }, COLLECTION, new Map(), { draw: seededDraw(1) });
  expect(source.themes).toContain(theme);
  expect(COLLECTION.puzzles.filter(([, themes]) => themes.includes(theme)).length).toBeGreaterThan(50);
});

test.each([
  ['#puzzle=318', { by: 'number', number: 318 }],
  ['#puzzle=1%2C318', { by: 'number', number: 1318 }],
  ['#mode=Puzzle', { by: 'rating' }],
  ['#mode=puzzle&theme=trap', { by: 'rating', theme: 'trap' }],
  ['#mode=puzzle&date=2026-12-25', { by: 'day', date: '2026-12-25' }],
  ['#mode=puzzle&date=today', { by: 'day' }],
  ['#lesson=2', { by: 'lesson', lesson: 'build', step: 1 }],
])('the link %s asks for its puzzle, also when pasted', (link, choice) => {
  const wanted = { use: 'puzzle', choice };
  expect([parseLink(link), parsePasted(`Try https://example.org/${link}.`, false)]).toEqual([wanted, wanted]);
});

test.each(['0', '2101', 'abc', '-3', '1.5', '99999999999999999999'])(
  'the puzzle number %s is quoted',
  (text) => {
    expect(explainFault(orBadInput(() => parseLink(`#puzzle=${text}`)).fault)).toBe(
      `There is no puzzle “${text}”. Puzzles run from 1 to 2,100.`,
    );
  },
);

test.each([
  [['solved'], 1],
  [['undone'], 0],
  [['helped'], 0],
  [['failed'], 0],
  [['begun', 'solved'], 1],
  [['helped', 'solved'], 0],
  [['solved', 'helped'], 1],
  [['solved', 'solved'], 1],
])('a puzzle whose tries are %j counts %i times as solved unaided', (outcomes, count) => {
  const tries = outcomes.map((outcome, at) => ({
    kind: 'try',
    id: `try${at}`,
    at,
    puzzle: '7',
    rating: 900,
    themes: [],
    outcome,
    isSolved: outcome !== 'begun',
  }));
  expect(countSolvedUnaided(withOtherItems(new Map(), tries))).toBe(count);
});
