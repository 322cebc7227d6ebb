import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/contract/settings';
import { mergeWithFile } from '../../src/storage/book-files';
import { WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { bookFile, sampleRecord } from '../support/records';

const set = (tab, settings) => tab.dispatch({ type: 'set', settings });

test('settings travel with the book, the later change stands, and no file lights the lamp', async () => {
  const clock = { uptime: 0 };
  const phone = await new FakeBrowser({ clock }).open();
  const installed = await new FakeBrowser({ clock }).open();
  set(phone, { fourColours: true, speed: 'fast', name: 'Ann', showsOutlook: true });
  clock.uptime += 1000;
  set(installed, { speed: 'slow' });
  const file = await phone.export();
  expect(await installed.import(file)).toMatchObject({ hasSettings: true });
  expect(installed.state().settings).toEqual({
    ...DEFAULT_SETTINGS,
    fourColours: true,
    speed: 'slow',
    name: 'Ann',
  });
  set(installed, { fourColours: false });
  expect(await installed.import(file)).toMatchObject({ hasSettings: false });
  expect(installed.state().settings.fourColours).toBe(false);
});

test('settings that have no item, as after Erase or an earlier release, are exported too', async () => {
  const tab = await new FakeBrowser().open();
  set(tab, { leftHanded: true });
  await tab.autosave.erase();
  const other = await new FakeBrowser().open();
  await other.import(await tab.export());
  expect(other.state().settings.leftHanded).toBe(true);
});

test('whoever has only changed a setting is still a newcomer', async () => {
  const tab = await new FakeBrowser().open();
  set(tab, { language: 'de' });
  await tab.saved();
  expect((await tab.reload()).state().isFirstVisit).toBe(true);
});

test('an entry that is nested 20,000 deep is set aside, and costs no game', async () => {
  const tab = await new FakeBrowser().open();
  tab.play(WIN_6729);
  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  const file = bookFile([sampleRecord(1), 'DEEP']).replace('"DEEP"]', `${deep}],"setAside":[{"a":${deep}}]`);
  expect(await tab.import(file)).toMatchObject({ games: 1, unreadable: 1 });
  const { games, setAside } = JSON.parse(await tab.export());
  expect([games.length, setAside.length]).toEqual([2, 2]);
});

const merged = async (tab, text, isWanted = () => true) =>
  (await mergeWithFile(tab, tab.autosave, new Blob([text]), isWanted))?.file.text();

test('a kept file and the book each get all that the other has', async () => {
  const tab = await new FakeBrowser().open();
  tab.play(WIN_6729);
  const text = await merged(tab, bookFile([sampleRecord(1), sampleRecord(2), { id: 'torn' }]));
  const { games, setAside } = JSON.parse(text);
  expect([games.length, setAside, (await tab.results()).length]).toEqual([3, [{ id: 'torn' }], 3]);
  expect(await merged(tab, text)).toHaveLength(text.length);
});

test('a kept file loses nothing while the store can be neither read nor written', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open();
  for (const name of ['save', 'everything']) browser.store[name] = () => Promise.reject(new Error('gone'));
  tab.play(WIN_6729);
  expect(JSON.parse(await merged(tab, bookFile([sampleRecord(1)]))).games).toHaveLength(2);
});

test.each([
  [bookFile([sampleRecord(1)]).slice(0, 200), 'file-damaged'],
  [bookFile([]).replace('1', '4'), 'file-newer'],
  ['Dear diary', 'file-foreign'],
])('a kept file that cannot be read is not to be written: %#', async (text, kind) => {
  await expect(merged(await new FakeBrowser().open(), text)).rejects.toMatchObject({ fault: { kind } });
});

test('a kept file that has been let go brings nothing back', async () => {
  const tab = await new FakeBrowser().open();
  expect(await merged(tab, bookFile([sampleRecord(1)]), () => false)).toBeUndefined();
  expect(await tab.results()).toEqual([]);
});
