import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FileKeeper } from '../../src/platform/files/file-keeper';
import { WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { sampleBook } from '../support/records';

// A real handle can be put into IndexedDB, and a fake one cannot.
const stored = vi.hoisted(() => ({}));
vi.mock('../../src/storage/kept-file', () => ({
  readKeptFile: async () => stored.handle,
  storeKeptFile: async (handle) => Object.assign(stored, { handle }),
}));

beforeEach(() => {
  delete stored.handle;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  vi.stubGlobal('window', globalThis);
});
afterEach(() => vi.useRealTimers());

class FakeFile {
  name = 'book.json';
  permission = 'granted';
  writes = 0;
  constructor(text) {
    this.text = text;
  }
  put(text) {
    this.text = text;
    this.writes++;
  }
  games = () => JSON.parse(this.text).games.length;
  queryPermission = async () => this.permission;
  requestPermission = async () => Object.assign(this, { permission: 'granted' }).permission;
  getFile = async () => new File([this.text], this.name, { lastModified: this.writes });
  createWritable = async () => ({ write: async (blob) => this.put(await blob.text()), close() {} });
}

async function tabWithKeeper(browser = new FakeBrowser()) {
  const tab = await browser.open();
  const keeper = new FileKeeper(tab, tab.autosave, () => {});
  const expectStanding = (standing) =>
    eventually(() => expect(tab.state().keptFile?.standing).toBe(standing));
  return { ...tab, keeper, expectStanding };
}

/** Lets each write fall due until the check holds. */
async function eventually(check) {
  await vi.waitFor(async () => {
    await vi.advanceTimersByTimeAsync(3000);
    check();
  });
}

test('an empty browser takes up the file, and each result is added to it', async () => {
  const file = new FakeFile(sampleBook(200));
  const tab = await tabWithKeeper();
  await tab.keeper.keep(file);
  expect(await tab.results()).toHaveLength(200);
  tab.play(WIN_6729);
  await eventually(() => expect(file.games()).toBe(201));
});

test('what another computer writes during a merge is not overwritten', async () => {
  const file = new FakeFile(sampleBook(2));
  const { getFile } = file;
  file.getFile = async () => {
    const read = await getFile();
    if (file.writes === 0) file.put(sampleBook(5));
    return read;
  };
  await (await tabWithKeeper()).keeper.keep(file);
  expect([file.games(), file.writes]).toEqual([5, 2]);
});

test('after a restart the file is paused, and Resume writes what was played meanwhile', async () => {
  const browser = new FakeBrowser();
  const file = new FakeFile(sampleBook(2));
  await (await tabWithKeeper(browser)).keeper.keep(file);
  file.permission = 'prompt';
  const tab = await tabWithKeeper(browser);
  await tab.expectStanding('paused');
  tab.play(WIN_6729);
  tab.newGame();
  await tab.expectStanding('paused');
  expect(file.games()).toBe(2);
  tab.do('backup');
  await eventually(() => expect(file.games()).toBe(3));
});

test.each([
  ['unreadable', (file) => file.put('My shopping list')],
  ['failed', (file) => Object.assign(file, { createWritable: () => Promise.reject(new Error('Disk full')) })],
])('a file that has become %s is told of, and left as it is', async (standing, spoil) => {
  const file = new FakeFile(sampleBook(2));
  const tab = await tabWithKeeper();
  await tab.keeper.keep(file);
  spoil(file);
  const { text } = file;
  tab.play(WIN_6729);
  await tab.expectStanding(standing);
  expect(file.text).toBe(text);
});

test('Erase lets the file go, even with a write due', async () => {
  const file = new FakeFile(sampleBook(2));
  const tab = await tabWithKeeper();
  await tab.keeper.keep(file);
  tab.play(WIN_6729);
  await tab.autosave.erase();
  await vi.advanceTimersByTimeAsync(10_000);
  // Files are written in turn, so any write that Erase set off comes before this one.
  await tab.keeper.keep(new FakeFile(''));
  expect([file.games(), file.writes, await tab.results()]).toEqual([2, 1, []]);
});
