import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { EMPTY_BOOK } from '../../src/book/book';
import { readItem } from '../../src/record/items';
import { readRecord } from '../../src/record/migrations';
import { bundleOf } from '../../src/storage/bundles';
import { Database } from '../../src/storage/database';
import { DatabaseStore } from '../../src/storage/database-store';
import { MemoryStore } from '../../src/storage/memory-store';
import { sampleRecord } from '../support/records';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

const finished = (index, rest) => readRecord(sampleRecord(index, rest));
const open = (index, turns) => finished(index, { result: null, turns, cursor: turns.split(' ').length });
const idsOf = (records) => records.map(({ id }) => id).sort();

describe.each([MemoryStore, DatabaseStore].map((Store) => [Store.name, Store]))('%s', (_, Store) => {
  test('merges what it is given, and tells what was new', async () => {
    const store = new Store();
    await Promise.all([store.save([open(1, '2h 8h')]), store.save([open(1, '2h 1a 1b')])]);
    expect(await store.inPlay([])).toMatchObject([
      { turns: '2h 1a 1b', branches: [{ from: 1, turns: '8h' }] },
    ]);
    expect(idsOf((await store.save([open(1, '2h'), finished(2)])).changed)).toEqual(['sample2']);
  });

  test('a game is open until it has a result, and then in the book once', async () => {
    const store = new Store();
    await store.save([open(1, '2h'), open(2, '2h')]);
    await store.save([finished(1, { outcome: 'lost' })]);
    await store.save([finished(1), open(1, '1a')]);
    expect([idsOf(await store.inPlay([])), idsOf(await store.inPlay(['sample1', 'none']))]).toEqual([
      ['sample2'],
      ['sample1', 'sample2'],
    ]);
    expect([...(await store.book()).games.values()]).toMatchObject([
      { id: 'sample1', result: { outcome: 'won' } },
    ]);
  });

  test('holds extras beside the games, and gives either without the other', async () => {
    const store = new Store();
    const begun = readItem({
      kind: 'try',
      id: 'a',
      at: 1,
      puzzle: '7',
      themes: [],
      outcome: 'begun',
      isSolved: false,
    });
    const solved = { ...begun, outcome: 'solved', isSolved: true };
    await store.save([open(1, '2h'), solved]);
    expect((await store.save([begun])).changed).toEqual([]);
    expect([await store.otherItems(), idsOf(await store.inPlay([]))]).toEqual([[solved], ['sample1']]);
  });

  test('keeps what cannot be read, once, until it is erased', async () => {
    const store = new Store();
    await store.save([finished(1)], [{ id: 'torn' }, { id: 'torn' }]);
    expect([
      (await store.everything()).unreadable,
      (await store.book()).unreadable,
      await store.isEmpty(),
    ]).toEqual([[{ id: 'torn' }], 1, false]);
    await store.erase();
    expect([await store.everything(), await store.book(), await store.isEmpty()]).toEqual([
      { items: [], unreadable: [] },
      EMPTY_BOOK,
      true,
    ]);
  });
});

test.each([
  ['the browser', forceCloseDatabase],
  ['nobody knows whom', (connection) => connection.close()],
])('a connection closed by %s is opened again', async (_, close) => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const store = new DatabaseStore();
  await store.save([finished(1)]);
  close(transaction.mock.contexts[0]);
  await store.save([finished(2)]);
  expect((await store.book()).games.size).toBe(2);
});

test('a save that fails halfway stores nothing', async () => {
  const store = new DatabaseStore();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key === 'sample2') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(store.save([finished(1), finished(2)])).rejects.toThrow('Full');
  expect(await store.isEmpty()).toBe(true);
});

test('a damaged bundle of summaries costs the book nothing', async () => {
  const store = new DatabaseStore();
  await store.save([finished(1), finished(2)]);
  await new Database().run('readwrite', (transaction) =>
    transaction.objectStore('summaries').put('[{"id', bundleOf('sample1')),
  );
  expect(idsOf([...(await store.book()).games.values()])).toEqual(['sample1', 'sample2']);
});

test.each([
  [
    'is aborted',
    (store) => {
      if (store.name === 'setAside') queueMicrotask(() => store.transaction.abort());
    },
  ],
  [
    'meets a closing connection',
    () => {
      throw new DOMException('Closing', 'InvalidStateError');
    },
  ],
])('an erasure that %s is not called done', async (_, fail) => {
  const store = new DatabaseStore();
  await store.save([finished(1)]);
  const { clear } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'clear').mockImplementation(function () {
    fail(this);
    return clear.call(this);
  });
  await expect(store.erase()).rejects.toBeDefined();
  expect(await store.isEmpty()).toBe(false);
});

test('where the database is denied, there is nothing to erase', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  await expect(new DatabaseStore().erase()).resolves.toBeUndefined();
});

test('an opening that another tab blocks is given up on, and taken up when it comes', async () => {
  const blocker = await openDB('freecell', 1, {
    upgrade: (old) => ['games', 'setAside'].map((name) => old.createObjectStore(name)),
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const database = new Database();
  const store = new DatabaseStore(database);
  const erasing = expect(store.erase()).rejects.toMatchObject({ name: 'TimeoutError' });
  vi.runAllTimers();
  vi.useRealTimers();
  await erasing;
  await expect(store.book()).rejects.toMatchObject({ name: 'TimeoutError' });
  await new Promise((resolve) => {
    database.onLateAnswer = resolve;
    blocker.close();
  });
  await store.save([finished(1)]);
  expect((await store.book()).games.size).toBe(1);
});
