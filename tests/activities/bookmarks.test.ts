import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownGame } from '../../src/app/reviewed-games';
import { choicesOf } from '../../src/engine/choices';
import { positionKey } from '../../src/engine/position';
import { parseLink } from '../../src/links/link';
import { parsePasted } from '../../src/links/pasted';
import { replayLink } from '../../src/links/share';
import { bookmarksOf } from '../../src/record/bookmarks';
import { moveTreeOf } from '../../src/record/move-tree';
import { abandoned } from '../../src/record/result';
import { WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { complaint } from '../support/faults';
import { headless, linked, NOW } from '../support/headless';

const review = (table, game, step) => table.dispatch({ type: 'review', game, step });
const mark = (table, name) => table.dispatch({ type: 'bookmark', name });
const marksOf = (table) => bookmarksOf(shownGame(table.state()));
const jump = (table) => table.dispatch({ type: 'jump', turn: marksOf(table)[0].turn });

test('a bookmark on a friend’s replay is stored, and the same link finds it again', async () => {
  const browser = new FakeBrowser();
  const link = `#deal=6729&moves=${WIN_6729.join('+')}&replay`;
  const tab = await browser.open();
  review(tab, linked(link), 40);
  mark(tab, 'clever');
  await tab.saved();
  expect(JSON.parse(await tab.export()).games).toMatchObject([{ isPractice: true, result: null }]);
  const later = await browser.open();
  review(later, linked(link), 0);
  expect(marksOf(later)).toMatchObject([{ name: 'clever', moves: 40 }]);
  expect(await later.results()).toEqual([]);
});

test('a bookmark partway through Finish leads back to that very move, and makes no side line', () => {
  const table = headless();
  table.play(WIN_6729.slice(0, -6));
  table.do('finish');
  const step = table.moves() - 3;
  review(table, table.game(), step);
  const position = table.position();
  mark(table, 'nearly');
  expect([marksOf(table)[0].moves, table.position()]).toEqual([step, position]);
  review(table, table.game(), 0);
  jump(table);
  expect([table.position(), table.overlay().tree.branches]).toEqual([position, []]);
  table.do('close');
  jump(table);
  expect(table.position()).toEqual(position);
});

test('a bookmark on a line being tried keeps that line as a branch, and leaves the game where it was', () => {
  const table = headless(1);
  table.play(['1a', '2b']);
  const own = table.position();
  review(table, table.game(), 1);
  table.play(['3b', '4c', '5d']);
  const last = table.position();
  table.do('step-back');
  const marked = table.position();
  mark(table, 'what if');
  expect(table.position()).toEqual(marked);
  table.do('step-forward');
  expect(table.position()).toEqual(last);
  table.do('close');
  expect([table.position(), table.game().turns.length]).toEqual([own, 4]);
  jump(table);
  expect(table.position()).toEqual(marked);
});

test('a replay’s link carries every position that was played, undone ones too', () => {
  const positionsOf = (game) => {
    const { main, branches } = moveTreeOf(game);
    const steps = [...main, ...branches.flatMap((branch) => branch.steps)];
    return new Set(steps.map(({ after }) => positionKey(after)));
  };
  const property = fc.property(fc.array(fc.nat(11), { minLength: 5, maxLength: 40 }), (acts) => {
    const table = headless(6729, { sendsSafeHome: true });
    for (const act of acts) {
      const choices = choicesOf(table.position());
      if (act < 4 || choices.length === 0) table.do('undo');
      else table.dispatch({ type: 'drop', ...choices[act % choices.length] });
    }
    const copy = linked(replayLink(table.game()));
    expect(positionsOf(copy)).toEqual(positionsOf(table.game()));
    expect(copy.history.cursor).toBe(table.moves());
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});

test.each(['9:1a', '1a', '1:'])('undone lines that are garbled are told as that: %s', (undone) => {
  expect(complaint(() => parseLink(`#deal=1&moves=1a&undone=${undone}&replay`))).toContain(`“${undone}”`);
});

test('a pasted replay link keeps its undone lines', () => {
  const link = '#deal=1&moves=1a+2b&undone=1:3b&replay';
  expect(parsePasted(`See https://example.org/${link} tonight`, true)).toEqual(parseLink(link));
});

test('a bookmark on an old loss is stored, and does not offer it as the game just lost', async () => {
  const tab = await new FakeBrowser().open();
  const other = headless(1);
  other.play(['1a']);
  review(tab, abandoned(other.game(), NOW), 1);
  mark(tab, 'here');
  tab.do('close');
  await tab.saved();
  expect(JSON.parse(await tab.export()).games).toMatchObject([{ bookmarks: [{ name: 'here' }] }]);
  expect(tab.description().actions.map(({ label }) => label)).not.toContain('Review that game');
});
