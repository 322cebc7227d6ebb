import { expect, test } from 'vitest';
import { openScreen } from '../../src/activities/activity';
import { Box } from '../../src/sync/box';
import { makeLetter } from '../../src/sync/letter';
import { freshName } from '../../src/sync/sealing';
import { WIN_6729 } from '../support/boards';
import { gameAt } from '../support/headless';
import { LinkedBrowser, linkAll, syncAll } from '../support/linked-browser';
import { bookFile, sampleBook, sampleRecord } from '../support/records';
import { UnreliableRelay } from '../support/unreliable-relay';

async function twoDevices({ isLinked = true } = {}) {
  const relay = new UnreliableRelay();
  const clock = { uptime: 0 };
  const browser = (form) => new LinkedBrowser(relay, { form, clock });
  const phoneBrowser = browser('phone');
  const deskBrowser = browser('desktop');
  const phone = await phoneBrowser.open();
  const desk = await deskBrowser.open();
  if (isLinked) await linkAll(phone, desk);
  const join = async () => {
    const tab = await browser('tablet').open();
    await tab.syncing.link(phone.code());
    await tab.sync();
    return tab;
  };
  const box = () => new Box({ base: 'http://127.0.0.1/', fetch: relay.fetch }, 'devices', phone.code());
  return { relay, clock, phone, desk, phoneBrowser, deskBrowser, join, box };
}

const idsOf = async (tab) => (await tab.book()).map(({ id }) => id);
const writes = (relay) => relay.calls.filter(({ method }) => method !== 'GET');

test('nothing is sent before the link, and then two books become one', async () => {
  const { relay, phone, desk } = await twoDevices({ isLinked: false });
  await phone.import(bookFile([sampleRecord(1), sampleRecord(2)]));
  await desk.import(bookFile([sampleRecord(2), sampleRecord(3)]));
  await syncAll(phone, desk);
  expect([relay.calls, phone.description().sync]).toEqual([[], undefined]);
  await linkAll(phone, desk);
  for (const tab of [phone, desk]) expect(await idsOf(tab)).toEqual(['sample1', 'sample2', 'sample3']);
  expect(desk.devices().map(({ form }) => form)).toEqual(['desktop', 'phone']);
  expect(await phone.export()).not.toMatch(new RegExp(`device/|${phone.code()}`));
});

test('`synced` is true only while the relay has every move', async () => {
  const { phone, phoneBrowser } = await twoDevices();
  expect(phone.description().sync).toBe('synced');
  phone.play(['2h']);
  expect(phone.description().sync).toBe('working');
  const round = phone.sync();
  await phone.saved();
  phone.play(['8h']);
  await round;
  expect(phone.description().sync).toBe('working');
  phoneBrowser.isOffline = true;
  await phone.sync();
  expect([phone.description().sync, phone.standing()]).toEqual(['failed', 'offline']);
  phoneBrowser.isOffline = false;
  await phone.sync();
  expect(phone.description().sync).toBe('synced');
});

test('a game that is put down comes onto the other table, with its place and a clock that waits', async () => {
  const { phone, desk } = await twoDevices();
  phone.play(WIN_6729.slice(0, 5));
  phone.wait(42_000);
  phone.do('undo');
  phone.dispatch({ type: 'visibility', isHidden: true });
  await syncAll(phone, desk);
  desk.wait(9000);
  expect([desk.game().id, desk.moves(), desk.game().elapsed]).toEqual([phone.game().id, 4, 42_000]);
  expect(desk.description().status).toEqual({ text: 'Carried on from your phone', tone: 'passing' });
  desk.play(WIN_6729.slice(4, 7));
  desk.wait(1000);
  expect(desk.game().elapsed).toBe(43_000);
  await desk.syncing.label(desk.devices()[0].id, { name: 'Study', isRemoved: false });
  await syncAll(desk, phone);
  expect([phone.moves(), phone.status()]).toEqual([7, 'Carried on from “Study”']);
});

test.each([
  ['is in the middle of a game', (desk) => desk.play(['2h']), false],
  ['holds a card', (desk) => desk.type('1'), false],
  ['is in a review', (desk) => desk.dispatch({ type: 'review', game: gameAt(1, 'other') }), false],
  ['has walked away from a game', (desk) => [desk.play(['2h']), desk.sleep(700_000)], true],
  ['has the lobby open', (desk) => desk.dispatch(openScreen({ name: 'lobby' })), true],
  ['has won', (desk) => [desk.play(WIN_6729.slice(0, 200))], true],
])('where the player %s, the table is swapped: $2', async (_, prepare, isSwapped) => {
  const { phone, desk } = await twoDevices();
  prepare(desk);
  const own = desk.game();
  phone.sleep(1000);
  phone.play(['2h']);
  await syncAll(phone, desk);
  expect(desk.game().id).toBe(isSwapped ? phone.game().id : own.id);
  const inHand = [desk.game(), ...desk.state().aside].map(({ id }) => id);
  expect(inHand).toContain(phone.game().id);
  expect(inHand.includes(own.id)).toBe(!isSwapped || (own.turns.length > 0 && !own.result));
});

test('a moment away from the page is not leaving the game, unless the other was played meanwhile', async () => {
  const { phone, desk } = await twoDevices();
  const setHidden = (isHidden) => [desk.sleep(100), desk.dispatch({ type: 'visibility', isHidden })];
  desk.play(['2h']);
  const own = desk.game().id;
  phone.sleep(1000);
  phone.play(['2h']);
  setHidden(true);
  setHidden(false);
  await syncAll(phone, desk);
  expect([desk.game().id, desk.status()]).toEqual([
    own,
    'A game from another device is waiting under “Put aside”',
  ]);
  setHidden(true);
  phone.play(['8h']);
  setHidden(false);
  await syncAll(phone, desk);
  expect(desk.game().id).toBe(phone.game().id);
});

test('a move on a stale table gives way to the longer play, and names where that was', async () => {
  const { phone, desk } = await twoDevices();
  phone.play(['2h']);
  await syncAll(phone, desk);
  desk.play(WIN_6729.slice(1, 9));
  phone.sleep(1000);
  phone.play(['1a']);
  await syncAll(desk, phone);
  expect([phone.moves(), phone.game().turns.length, phone.status()]).toEqual([
    9,
    10,
    'Carried on from your desktop',
  ]);
});

test('an older game does not replace a table that has just been chosen', async () => {
  const { phone, desk } = await twoDevices();
  phone.play(['2h']);
  desk.sleep(1000);
  desk.followLink();
  const chosen = desk.game().id;
  await syncAll(phone, desk);
  expect(desk.game().id).toBe(chosen);
});

test('a lamp that is lit in an empty room costs no clean win', async () => {
  const { phone, desk } = await twoDevices();
  desk.dispatch({ type: 'set', settings: { showsOutlook: true } });
  phone.play(['2h']);
  await syncAll(phone, desk);
  expect([desk.moves(), phone.game().help]).toEqual([1, []]);
  desk.play(['8h']);
  expect(desk.game().help).toEqual(['outlook']);
});

test('settings follow, except those of a screen or a speaker', async () => {
  const { phone, desk } = await twoDevices();
  phone.dispatch({ type: 'set', settings: { fourColours: true, largeCards: true, volume: 0.1 } });
  await syncAll(phone, desk);
  expect(desk.state().settings).toMatchObject({ fourColours: true, largeCards: false, volume: 0.7 });
});

test('many small files are folded into few, and devices in step write nothing', async () => {
  const { relay, phone, desk, join } = await twoDevices();
  for (let index = 0; index < 70; index++) {
    await phone.import(bookFile([sampleRecord(index)]));
    await phone.sync();
    if (index % 10 === 0) await desk.sync();
  }
  await syncAll(phone, desk);
  expect(relay.files.size).toBeLessThan(16);
  relay.calls = [];
  await syncAll(phone, desk);
  expect(relay.calls).toEqual(Array(4).fill({ method: 'GET', name: '', bytes: 0 }));
  expect(await (await join()).results()).toHaveLength(70);
});

test('a large book goes in several files, and only what the relay has lost is put back', async () => {
  const { relay, phone, join } = await twoDevices();
  const long = 'x'.repeat(20_000);
  const bookmarks = [{ turn: 1, name: long, editedAt: 1 }];
  await phone.import(sampleBook(120));
  const games = JSON.parse(await phone.export()).games.map((game) => ({ ...game, bookmarks }));
  await phone.import(JSON.stringify({ ...JSON.parse(bookFile(games)), version: 3 }));
  relay.calls = [];
  await phone.sync();
  const packs = writes(relay);
  expect(packs).toHaveLength(3);
  relay.files.delete(packs[1].name);
  relay.calls = [];
  await phone.sync();
  expect(writes(relay)).toHaveLength(1);
  expect(await (await join()).book()).toEqual(await phone.book());
});

test('a spoilt file is passed over and told, and whoever knows it writes it again', async () => {
  const { relay, phone, desk } = await twoDevices();
  await phone.import(sampleBook(1));
  await phone.sync();
  const { name } = writes(relay).at(-1);
  relay.spoil(name);
  await desk.sync();
  expect([desk.state().sync.linkView.passedOver, relay.files.has(name)]).toEqual([1, true]);
  await syncAll(phone, desk);
  expect([desk.state().sync.linkView.passedOver, await idsOf(desk)]).toEqual([0, ['sample0']]);
});

test('a false win and a later release’s items are not taken, and their files are never folded away', async () => {
  const { relay, phone, desk, box } = await twoDevices();
  const falseWin = sampleRecord(1, { turns: '2h', cursor: 1 });
  const texts = [
    makeLetter(
      [],
      [falseWin, sampleRecord(2)].map((item) => JSON.stringify(item)),
    ),
    makeLetter([], ['{"kind":"later","version":4,"id":"x"}']),
    '{"version":4}',
  ];
  const names = texts.map(freshName);
  for (const [index, text] of texts.entries()) await box().put(names[index], text);
  for (let index = 10; index < 30; index++) {
    desk.dispatch({ type: 'set', settings: { name: String(index) } });
    await desk.sync();
  }
  await phone.sync();
  expect(await idsOf(desk)).toEqual(['sample2', 'setting/name']);
  expect(desk.state().sync.linkView.passedOver).toBe(3);
  expect([...relay.files.keys()]).toEqual(expect.arrayContaining(names));
  expect(relay.files.size).toBeLessThan(12);
});

test('unlinking keeps the book, and erasing one device takes nothing from another', async () => {
  const { phone, desk, join } = await twoDevices();
  await phone.import(sampleBook(2));
  await syncAll(phone, desk);
  const tablet = await join();
  await tablet.syncing.unlink();
  await desk.import(bookFile([sampleRecord(7)]));
  await desk.syncing.eraseHere();
  await syncAll(phone, desk, tablet);
  expect(await Promise.all([phone, tablet, desk].map(idsOf))).toEqual([
    ['sample0', 'sample1', 'sample7'],
    ['sample0', 'sample1'],
    [],
  ]);
  expect([tablet.standing(), desk.standing(), phone.devices().length]).toEqual(['unlinked', 'unlinked', 1]);
});

test('erasing all asks each device, spares what it never saw, and empties the relay', async () => {
  const { relay, phone, desk, join } = await twoDevices();
  await phone.import(sampleBook(3));
  await syncAll(phone, desk);
  const tablet = await join();
  const old = relay.snapshot();
  const oldNames = writes(relay)
    .filter(({ bytes }) => bytes > 500)
    .map(({ name }) => name);
  await desk.import(bookFile([sampleRecord(7)]));
  expect(await phone.syncing.eraseEverywhere()).toBeUndefined();
  await syncAll(phone, desk, tablet);
  expect(oldNames.map((name) => relay.files.has(name))).toEqual([false]);
  expect([desk.standing(), (await idsOf(desk)).length]).toEqual(['asking', 4]);
  expect(desk.status()).toContain('erased on another device');
  await desk.syncing.obeyErasure();
  await tablet.syncing.unlink();
  // The relay brings back what was deleted.
  for (const [name, bytes] of [...old.values()][0]) relay.files.set(name, bytes);
  await syncAll(phone, desk);
  for (const tab of [phone, desk, await join()]) expect(await idsOf(tab)).toEqual(['sample7']);
  expect(await idsOf(tablet)).toHaveLength(3);

  await phone.import(sampleBook(1));
  await syncAll(phone, desk);
  expect([desk.standing(), await idsOf(desk)]).toEqual(['synced', ['sample0', 'sample7']]);
  await tablet.syncing.link(phone.code());
  await syncAll(tablet, phone);
  expect(await idsOf(phone)).toHaveLength(4);
});

test('erasing all is refused without a connection', async () => {
  const { phone, phoneBrowser } = await twoDevices();
  await phone.import(sampleBook(1));
  phoneBrowser.isOffline = true;
  expect([await phone.syncing.eraseEverywhere(), await idsOf(phone)]).toEqual(['offline', ['sample0']]);
});

test('a changed code shuts a device out, which keeps its book and puts nothing back', async () => {
  const { relay, phone, desk, join } = await twoDevices();
  await desk.import(sampleBook(1));
  await desk.sync();
  const oldCode = phone.code();
  const oldFiles = relay.files;
  expect(await phone.syncing.changeCode()).toBeUndefined();
  await desk.import(bookFile([sampleRecord(7)]));
  await syncAll(phone, desk);
  expect([...oldFiles.keys()]).toEqual(['closed']);
  expect([desk.standing(), await idsOf(desk)]).toEqual(['closed', ['sample0', 'sample7']]);
  expect((await desk.reload()).status()).toContain('no longer linked');
  const tablet = await join();
  expect([await tablet.syncing.link(oldCode), tablet.code()]).toEqual(['closed', phone.code()]);
  expect(await idsOf(tablet)).toEqual(['sample0']);
});

test('a lost phone’s last game is read before its box is emptied, however the first tries go', async () => {
  const { relay, phone, desk, join } = await twoDevices();
  await desk.import(sampleBook(1));
  await desk.sync();
  const oldCode = phone.code();
  const oldFiles = relay.files;
  relay.faults = ['none', 'busy'];
  expect(await phone.syncing.changeCode()).toBe('refusing');
  await desk.sync();
  relay.faults = ['none', 'corrupt'];
  await syncAll(phone);
  expect([phone.code() === oldCode, [...oldFiles.keys()]]).toEqual([false, ['closed']]);
  expect(await idsOf(await join())).toEqual(['sample0']);
});

test('erasing one device stops, once, where its last games cannot be sent', async () => {
  const { phone, phoneBrowser } = await twoDevices();
  await phone.import(sampleBook(1));
  phoneBrowser.isOffline = true;
  expect([await phone.syncing.eraseHere(), await idsOf(phone)]).toEqual(['offline', ['sample0']]);
  expect([await phone.syncing.eraseHere(), await idsOf(phone)]).toEqual([undefined, []]);
});

test('a device that has linked, and not yet synced, is asked about a later erasure', async () => {
  const { phone, desk } = await twoDevices({ isLinked: false });
  for (const tab of [phone, desk]) await tab.import(sampleBook(1));
  await linkAll(phone);
  await desk.syncing.link(phone.code());
  await phone.syncing.eraseEverywhere();
  await phone.syncing.unlink();
  expect(await desk.sync()).toBe('asking');
});

test('erasing all empties a box that is full', async () => {
  const { relay, phone, desk } = await twoDevices();
  await phone.import(sampleBook(1));
  await syncAll(phone, desk);
  const { fetch, files } = relay;
  const { size } = files;
  relay.fetch = async (url, init) =>
    init.method === 'PUT' && files.size >= size ? new Response('', { status: 507 }) : fetch(url, init);
  await phone.syncing.eraseEverywhere();
  expect([phone.standing(), await desk.sync()]).toEqual(['synced', 'asking']);
});

test('a round ends even if the relay lists new files for ever', async () => {
  const { relay, phone } = await twoDevices();
  relay.fetch = async (url) =>
    url.endsWith('/') ? Response.json([freshName()]) : new Response('', { status: 404 });
  expect(await phone.sync()).toBe('refusing');
});

test('a relay cannot close a box by itself', async () => {
  const { relay, phone } = await twoDevices();
  relay.files.set('closed', Buffer.from('forged'));
  phone.play(['2h']);
  expect(await phone.sync()).toBe('refusing');
});

test('a round that is under way in one tab writes nothing after another tab has erased the device', async () => {
  const { relay, phone, desk, deskBrowser } = await twoDevices();
  await phone.import(sampleBook(1));
  await phone.sync();
  const second = await deskBrowser.open();
  const { fetch } = relay;
  relay.fetch = async (url, init) => {
    if (!url.endsWith('/')) await second.autosave.erase();
    return fetch(url, init);
  };
  expect([await desk.sync(), await idsOf(second)]).toEqual(['unlinked', []]);
});

test('the moves that were added to a long game reach the other device', async () => {
  const { phone, desk } = await twoDevices();
  phone.play(['1a', 'ab', ...Array(100).fill(['ba', 'ab']).flat()]);
  await syncAll(phone, desk);
  phone.play(['bc', '3a']);
  await syncAll(phone, desk);
  expect([desk.moves(), desk.position()]).toEqual([204, phone.position()]);
});
