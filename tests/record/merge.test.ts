import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialState } from '../../src/app/state';
import { gameOf } from '../../src/record/game';
import { merge } from '../../src/record/merge';
import { readRecord } from '../../src/record/migrations';
import { attemptOf, recordOf } from '../../src/record/record';
import { abandoned } from '../../src/record/result';
import { pathTo } from '../../src/record/turn-tree';
import { WIN_6729 } from '../support/boards';
import { act, pathsOf } from '../support/fumbling';
import { headless, NOW, playerAt } from '../support/headless';
import { SEEDED } from '../support/random-play';

const picks = fc.array(fc.nat(), { maxLength: 25, size: 'max' });
const bookmark = fc.record({
  turn: fc.nat(4),
  name: fc.constantFrom('a', 'b', '', null),
  editedAt: fc.nat(2),
});

/** A copy that is played on from a common start, then perhaps given up, bookmarked or passed through version 1. */
const fate = fc.record({
  picks,
  isGivenUp: fc.boolean(),
  isOld: fc.boolean(),
  isSuperseded: fc.boolean(),
  bookmarks: fc.array(bookmark, { maxLength: 2 }),
});

function copyOf(common, { picks, isGivenUp, isOld, isSuperseded, bookmarks }) {
  const table = headless();
  for (const pick of [...common, ...picks]) if (!(table.game().result && pick % 16 === 12)) act(table, pick);
  const game = isGivenUp ? abandoned(table.game(), NOW + picks.length) : table.game();
  if (isOld) return attemptOf(readRecord({ ...recordOf(game), version: 1 }));
  const own = bookmarks.filter(({ turn }) => turn <= game.turns.length);
  return { ...game, isSuperseded, bookmarks: [...new Map(own.map((each) => [each.turn, each])).values()] };
}

/** Every test draws the same copies, so each is played only once. */
const alreadyPlayed = new Map();
function cachedCopyOf(common, each) {
  const key = JSON.stringify([common, each]);
  if (!alreadyPlayed.has(key)) alreadyPlayed.set(key, copyOf(common, each));
  return alreadyPlayed.get(key);
}

const copies = fc
  .tuple(picks, fate, fate, fate)
  .map(([common, ...fates]) => fates.map((each) => cachedCopyOf(common, each)));
const holds = (property) =>
  fc.assert(
    fc.property(copies, (three) => void property(...three)),
    { ...SEEDED, numRuns: 200 },
  );

test('merge is commutative', () =>
  holds((a, b) => expect(recordOf(merge(a, b))).toEqual(recordOf(merge(b, a)))));

test('merge is associative', () =>
  holds((a, b, c) => expect(recordOf(merge(merge(a, b), c))).toEqual(recordOf(merge(a, merge(b, c))))));

test('merge is idempotent', () =>
  holds((a, b) => {
    expect(recordOf(merge(a, a))).toEqual(recordOf(a));
    expect(recordOf(merge(merge(a, b), b))).toEqual(recordOf(merge(a, b)));
  }));

test('a merge has each turn of either copy once, and can be laid out', () =>
  holds((a, b) => {
    const merged = merge(a, b);
    expect(pathsOf(merged).sort()).toEqual([...new Set([...pathsOf(a), ...pathsOf(b)])].sort());
    expect(gameOf(merged).history.cursor).toBe(merged.place.cursor);
  }));

test('a record brings back all of its attempt', () =>
  holds((a, b) => {
    const merged = merge(a, b);
    const record = recordOf(merge(a, b));
    const back = attemptOf(readRecord(JSON.parse(JSON.stringify(record))));
    const turnsOf = (attempt) =>
      Object.fromEntries(
        pathsOf(attempt).map((path, index) => [path, [attempt.turns[index].at, attempt.turns[index].by]]),
      );
    expect([recordOf(back), turnsOf(back), gameOf(back).history]).toEqual([
      record,
      turnsOf(merged),
      gameOf(merged).history,
    ]);
  }));

function played(moves, wait = 0) {
  const table = headless();
  table.play(WIN_6729.slice(0, moves));
  table.wait(wait);
  return table.game();
}

test('the place and the clock are those of the copy that was played on, however long the other sat idle', () => {
  expect(merge({ ...played(8, 74_000), savedAt: NOW * 2 }, played(30, 40_000))).toMatchObject({
    place: { cursor: 30 },
    elapsed: 40_000,
  });
});

test('a copy with new turns stands over one that only undid and redid', () => {
  const left = headless();
  left.play(WIN_6729.slice(0, 8));
  left.do('undo', 'undo', 'undo', 'redo', 'redo', 'redo');
  expect(merge(left.game(), played(13)).place.cursor).toBe(13);
});

test('an act stands over all that it followed, on whichever copy they were made', () => {
  const standsOver = ([a, b], picks) => {
    const met = gameOf(merge(a, b));
    const table = playerAt(initialState(met));
    for (const pick of picks) if (!(table.game().result && pick % 16 === 12)) act(table, pick);
    const placeOf = ({ turns, place }) => [pathTo(turns, place.tip), place.cursor];
    for (const earlier of [a, b, met])
      expect(placeOf(merge(earlier, table.game()))).toEqual(placeOf(table.game()));
  };
  fc.assert(fc.property(copies, picks, standsOver), SEEDED);
});

test('a win stands over a loss, and the earlier loss over the later', () => {
  const early = abandoned(played(3), 1);
  const late = abandoned(played(9), 2);
  expect(merge(early, played(94)).result.outcome).toBe('won');
  expect(merge(late, early).result).toMatchObject({ at: 1, moves: 3 });
});

test('the latest edit of a bookmark stands, be it a removal', () => {
  const marked = (name, editedAt) => ({ ...played(2), bookmarks: [{ turn: 1, name, editedAt }] });
  expect(merge(marked(null, 2), marked('crux', 1)).bookmarks).toEqual([{ turn: 1, name: null, editedAt: 2 }]);
});
