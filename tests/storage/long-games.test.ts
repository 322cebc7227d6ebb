import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { legalMoves } from '../../src/engine/move';
import { recordOf } from '../../src/record/record';
import { Database } from '../../src/storage/database';
import { DatabaseStore } from '../../src/storage/database-store';
import { MemoryStore } from '../../src/storage/memory-store';
import { FakeBrowser, FakeStorage } from '../support/browser-in-memory';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));

const toAndFro = (times) => Array(times).fill(['ba', 'ab']).flat();

/** A tab whose game has just become long. */
async function longGame(browser) {
  const tab = await browser.open();
  tab.play(['1a', 'ab', ...toAndFro(100)]);
  await tab.saved();
  return tab;
}

const stored = async (store, tab) => (await store.inPlay([tab.game().id]))[0];

describe.each([MemoryStore, DatabaseStore].map((Store) => [Store.name, Store]))('%s', (_, Store) => {
  test('whatever is done in a long game, a reload and a kill both find it as it was', async () => {
    const act = fc.oneof(
      fc.nat(),
      fc.constantFrom('undo', 'undo', 'redo', 'restart', 'wait', 'save', 'reload'),
    );
    const holds = async (acts) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const browser = new FakeBrowser({ store: new Store() });
      let tab = await longGame(browser);
      for (const each of acts) {
        const before = recordOf(tab.game());
        const moves = legalMoves(tab.position());
        if (each === 'reload') {
          tab = await tab.reload();
          expect(recordOf(tab.game())).toEqual(before);
        } else if (each === 'wait') tab.wait(1000);
        else if (each === 'save') await tab.saved();
        else if (typeof each === 'string') tab.dispatch({ type: each });
        else if (moves.length > 0) tab.dispatch({ type: 'drop', ...moves[each % moves.length] });
      }
      await tab.saved();
      expect(JSON.parse(await tab.export()).games).toMatchObject([{ turns: recordOf(tab.game()).turns }]);
      tab.close();
      const afterKill = await new FakeBrowser({ store: browser.store, local: new FakeStorage() }).open();
      expect(recordOf(afterKill.game())).toEqual(recordOf(tab.game()));
    };
    await fc.assert(fc.asyncProperty(fc.array(act, { minLength: 30, maxLength: 60 }), holds), {
      seed: 1,
      numRuns: 8,
    });
  });

  test('two tabs that play on in one long game lose no move of either', async () => {
    const browser = new FakeBrowser({ store: new Store() });
    const first = await longGame(browser);
    const second = await browser.open();
    first.play(['ba', '3b']);
    second.play(['bc', '3a', 'cd']);
    await Promise.all([first.saved(), second.saved()]);
    await first.catchUp();
    const { turns, branches } = recordOf(first.game());
    expect([turns.endsWith('ab bc 3a cd'), branches]).toEqual([true, [{ from: 202, turns: 'ba 3b' }]]);
  });
});

test('a move or a tick in a long game writes a few bytes, and the additions never pile up', async () => {
  const database = new Database();
  const browser = new FakeBrowser({ store: new DatabaseStore(database) });
  const tab = await longGame(browser);
  const write = vi.spyOn(browser.local, 'setItem');
  for (const move of toAndFro(125)) {
    tab.play([move]);
    tab.wait(1000);
    await tab.saved();
  }
  const sizes = write.mock.calls.map(([, text]) => text.length);
  expect([sizes.length > 500, sizes.filter((size) => size > 300).length]).toEqual([true, 2]);
  const additions = await database.run('readonly', (transaction) =>
    transaction.objectStore('additions').count(),
  );
  expect(additions).toBeLessThanOrEqual(200);
  expect(await stored(browser.store, tab)).toEqual(recordOf(tab.game()));
});

test('nor do they pile up in private play', async () => {
  const store = new MemoryStore();
  const tab = await longGame(new FakeBrowser({ store }));
  for (const move of toAndFro(125)) {
    tab.play([move]);
    tab.wait(1000);
    await tab.saved();
  }
  expect(store.additions.size).toBeLessThanOrEqual(200);
  expect(await stored(store, tab)).toEqual(recordOf(tab.game()));
});

test('erasing takes the additions too', async () => {
  const browser = new FakeBrowser({ store: new DatabaseStore() });
  const tab = await longGame(browser);
  tab.play(['ba']);
  tab.wait(1000);
  await tab.autosave.erase();
  expect([...browser.local.values.keys()].filter((key) => key.includes('added'))).toEqual([]);
  expect((await browser.store.everything()).items).toEqual([]);
});
