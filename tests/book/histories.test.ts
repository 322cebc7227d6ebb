import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctHistory, historiesOf, newHistory, removeHistory, totalOf } from '../../src/book/histories';
import { statisticsOf } from '../../src/book/statistics';
import { parseTotals } from '../../src/book/totals';
import { orBadInput } from '../../src/formats/bad-input';
import { withOtherItems } from '../../src/record/other-items';
import { FakeBrowser } from '../support/browser-in-memory';
import { SEEDED } from '../support/random-play';

const NONE = new Map();
const figures = (won, rest) => ({ won, lost: 0, streak: 0, bestStreak: 0, tables: [], ...rest });
const bring = (otherItems, stated, date) =>
  withOtherItems(otherItems, [newHistory(otherItems, stated, date)]);
const winsOf = (otherItems) => historiesOf(otherItems).map(({ won }) => won);

/** One result a second from the first, with `w` for a win. */
const results = (letters) =>
  [...letters].map((letter, index) => ({
    table: { kind: 'classic', deal: 1 },
    result: { outcome: letter === 'w' ? 'won' : 'lost', at: (index + 1) * 1000, solverMoves: 0 },
  }));
const streakOf = (letters, otherItems) =>
  statisticsOf(results(letters), 'classic', '2026-12-25', otherItems).streak;

test.each([
  [{ won: '4,120', lost: ' 233' }, [4120, 233]],
  [{ played: '4353', won: '4120' }, [4120, 233]],
  [{ played: '4353', lost: '233' }, [4120, 233]],
  [{ played: '4353', won: '4120', lost: '233' }, [4120, 233]],
  [{ played: '12', won: '12', lost: '0' }, [12, 0]],
  [{}, [0, 0]],
])('any two totals give the third: %j', (typed, [won, lost]) => {
  expect(parseTotals(typed)).toMatchObject({ won, lost });
});

test.each([
  [{ won: 'many' }, 'not-a-count'],
  [{ played: '9' }, 'played-alone'],
  [{ played: '9', won: '10' }, 'totals-disagree'],
  [{ played: '9', won: '5', lost: '5' }, 'totals-disagree'],
  [{ won: '3', bestStreak: '4' }, 'streak-over-wins'],
  [{ won: '9', streak: '5', bestStreak: '4' }, 'streak-over-best'],
])('totals that cannot be are refused: %j', (typed, kind) => {
  expect(orBadInput(() => parseTotals(typed)).fault.kind).toBe(kind);
});

test('histories add to the classic games, and to no other kind', () => {
  const otherItems = bring(bring(NONE, figures(5000, { lost: 20 }), 1), figures(12), 2);
  expect(statisticsOf(results('wl'), 'classic', '', otherItems)).toMatchObject({ played: 5034, won: 5013 });
  expect(statisticsOf([], 'hard', '', otherItems).played).toBe(0);
});

test.each([
  ['l', 41, 50],
  ['lw', 42, 50],
  ['lwl', 0, 50],
  [`l${'w'.repeat(10)}l`, 0, 51],
  ['w', 42, 50],
])(
  'a streak of 41 that is brought after the first of the games %s goes on from there',
  (letters, current, best) => {
    const otherItems = bring(NONE, figures(99, { streak: 41, bestStreak: 50 }), 1500);
    expect(streakOf(letters, otherItems)).toEqual({ current, best });
  },
);

test('a streak that has ended comes back neither with a correction nor with a date in the future', () => {
  const stated = figures(99, { streak: 41, bestStreak: 41 });
  const otherItems = bring(NONE, stated, 0);
  const corrected = withOtherItems(
    otherItems,
    correctHistory(historiesOf(otherItems)[0], { ...stated, won: 100 }, 5000),
  );
  expect([streakOf('l', corrected).current, streakOf('l', bring(NONE, stated, 9e12)).current]).toEqual([
    0, 0,
  ]);
});

test('one history that is typed in twice counts once, and is removed at once', () => {
  const otherItems = bring(bring(NONE, figures(50), 1), figures(50, { tables: [[1, 9]] }), 2);
  expect(historiesOf(otherItems)).toMatchObject([{ won: 50, tables: [[1, 9]] }]);
  expect(winsOf(withOtherItems(otherItems, removeHistory(historiesOf(otherItems)[0], 3)))).toEqual([]);
});

test('a correction and a removal hold for a twin that comes later from another device', () => {
  const here = bring(NONE, figures(5000), 1);
  const twin = newHistory(NONE, figures(5000, { streak: 3, tables: [[1, 9]] }), 2);
  const [history] = historiesOf(here);
  const corrected = withOtherItems(here, [...correctHistory(history, figures(5001), 3), twin]);
  expect(historiesOf(corrected)).toMatchObject([{ won: 5001, streak: 0, tables: [[1, 9]] }]);
  expect(winsOf(withOtherItems(here, [...removeHistory(history, 3), twin]))).toEqual([]);
});

test('a history that was removed can be typed in again', () => {
  const otherItems = bring(NONE, figures(50), 1);
  expect(
    winsOf(bring(withOtherItems(otherItems, removeHistory(historiesOf(otherItems)[0], 2)), figures(50), 3)),
  ).toEqual([50]);
});

test('whatever two devices do to their histories, they agree once each has the other’s', () => {
  const step = fc.record({ does: fc.nat(2), won: fc.integer({ min: 1, max: 4 }), date: fc.nat(5) });
  const after = (otherItems, { does, won, date }) => {
    const [first] = historiesOf(otherItems);
    if (does === 0 || !first) return bring(otherItems, figures(won), date);
    return withOtherItems(
      otherItems,
      does === 1 ? correctHistory(first, figures(won), date) : removeHistory(first, date),
    );
  };
  const agree = (...devices) => {
    const [a, b] = devices.map((steps) => steps.reduce(after, NONE));
    const met = withOtherItems(a, [...b.values()]);
    expect(historiesOf(met)).toEqual(historiesOf(withOtherItems(b, [...a.values()])));
    expect(withOtherItems(met, [...a.values(), ...b.values()])).toBe(met);
    expect(totalOf(historiesOf(met)).won).toBeLessThanOrEqual(1 + 2 + 3 + 4);
  };
  fc.assert(fc.property(fc.array(step), fc.array(step), agree), SEEDED);
});

const fileOfVersion2 = (won, at) =>
  JSON.stringify({
    format: 'golden-thread-freecell-book',
    version: 2,
    games: [],
    extras: [{ kind: 'carried', id: 'carried', at, ...figures(won) }],
  });

test('an import adds a history beside those here, adds none twice, and brings back none that was removed', async () => {
  const tab = await new FakeBrowser().open();
  const imported = async (file) => {
    const { hasHistory } = await tab.import(file);
    await tab.autosave.otherItems.read();
    return [hasHistory, winsOf(tab.state().otherItems)];
  };
  expect(await imported(fileOfVersion2(5000, 1))).toEqual([true, [5000]]);
  expect(await imported(fileOfVersion2(12, 2))).toEqual([true, [5000, 12]]);
  expect(await imported(fileOfVersion2(5000, 3))).toEqual([false, [5000, 12]]);
  expect(await imported(fileOfVersion2(0, 4))).toEqual([false, [5000, 12]]);
  const backup = await tab.export();
  const [large, small] = historiesOf(tab.state().otherItems);
  tab.dispatch({
    type: 'other-items',
    otherItems: [...correctHistory(large, figures(5001), 5), ...removeHistory(small, 5)],
  });
  for (const file of [backup, fileOfVersion2(12, 9)]) expect(await imported(file)).toEqual([false, [5001]]);

  const other = await new FakeBrowser().open();
  await other.import(backup);
  expect(await other.import(await tab.export())).toMatchObject({ hasHistory: true, hasRemoval: true });
});
