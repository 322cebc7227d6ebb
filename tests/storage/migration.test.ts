import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pathTo } from '../../src/record/turn-tree';
import { DatabaseStore } from '../../src/storage/database-store';
import version1 from '../fixtures/storage-1.json';
import version2 from '../fixtures/storage-2.json';
import withoutExtras from '../fixtures/storage-2-without-extras.json';
import version3 from '../fixtures/storage-3.json';
import { FakeBrowser, FakeStorage } from '../support/browser-in-memory';
import { pathsOf } from '../support/fumbling';
import { sampleRecord, storageOfVersion1 } from '../support/records';
import { writeStorage } from '../support/stored';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

async function browserWith(stored) {
  await writeStorage(stored);
  return new FakeBrowser({ store: new DatabaseStore(), local: new FakeStorage(stored.local) });
}

const byId = (games) => games.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Exports what the release that stored it exported. */
async function expectWhole(tab, { book }) {
  const { games, extras, setAside } = JSON.parse(await tab.export());
  // Every history had the one id `carried` in version 2.
  const renamed = (book.extras ?? []).map((extra) => ({ ...extra, id: expect.stringContaining(extra.id) }));
  expect([extras.length, extras]).toEqual([
    renamed.length,
    expect.arrayContaining(renamed.map((extra) => expect.objectContaining(extra))),
  ]);
  expect(byId(games)).toMatchObject(byId(book.games).map((game) => ({ ...game, version: 3 })));
  expect([setAside, (await tab.results()).length]).toEqual([book.setAside, 4]);
}

const oldKeys = (browser) => [...browser.local.values.keys()].filter((key) => /\.(game|result)\./.test(key));

test.each([version1, withoutExtras, version2, version3])(
  'real storage of database version $version opens whole, at the game that was on the table',
  async (stored) => {
    const browser = await browserWith(stored);
    for (const session of [stored.session, {}]) {
      const tab = await browser.open(new FakeStorage(session));
      await expectWhole(tab, stored);
      expect([tab.moves(), tab.game().history.turns.length, tab.state().aside.length]).toEqual([10, 12, 3]);
    }
    expect([oldKeys(browser), await browser.store.migrateBundle()]).toEqual([[], false]);
  },
);

test.each([0, 1, 3])('a migration that stops after %i bundles has lost nothing', async (bundles) => {
  const browser = await browserWith(version1);
  for (let done = 0; done < bundles; done++) await browser.store.migrateBundle();
  const stopped = vi.spyOn(browser.store, 'migrateBundle').mockResolvedValue(false);
  await expectWhole(await browser.open(), version1);
  stopped.mockRestore();
  expect(await browser.store.migrateBundle()).toBe(true);
});

test('a migration whose writes fail has lost nothing, and goes on at the next visit', async () => {
  const browser = await browserWith(version1);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const tab = await browser.open();
  await expectWhole(tab, version1);
  put.mockRestore();
  await expectWhole(await tab.reload(), version1);
  expect([oldKeys(browser), await browser.store.migrateBundle()]).toEqual([[], false]);
});

test('an upgrade of the database that fails has changed nothing, and is made at the next visit', async () => {
  const browser = await browserWith(version2);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const tab = await browser.open();
  expect([tab.state().storage, await indexedDB.databases()]).toMatchObject(['failed', [{ version: 3 }]]);
  put.mockRestore();
  await expectWhole(await tab.reload(), version2);
});

test('an extra that version 2 left in its journal is stored', async () => {
  const unsaved = { ...version2.book.extras.find(({ kind }) => kind === 'try'), id: 'unsaved' };
  const browser = await browserWith({
    ...version2,
    local: { 'freecell.extra.unsaved': JSON.stringify(unsaved) },
  });
  await browser.open();
  expect(await browser.store.otherItems()).toContainEqual(expect.objectContaining(unsaved));
  expect(browser.local.getItem('freecell.extra.unsaved')).toBeNull();
});

test('a win that version 1 had yet to file keeps its line, though its slot was played on', async () => {
  const won = sampleRecord(9);
  const local = {
    'freecell.game.slot': JSON.stringify({ ...won, turns: '1a', cursor: 1 }),
    [`freecell.result.${won.id}`]: JSON.stringify(won),
  };
  const browser = await browserWith({ ...storageOfVersion1([]), local });
  const game = (await browser.open()).game();
  expect(pathsOf(game)).toEqual(expect.arrayContaining(['1a', won.turns]));
  expect([pathTo(game.turns, game.result.turn), oldKeys(browser)]).toEqual([won.turns, []]);
});
