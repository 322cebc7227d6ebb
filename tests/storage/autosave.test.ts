import { expect, test, vi } from 'vitest';
import { askFor } from '../../src/activities/activity';
import { isWin } from '../../src/book/statistics';
import { WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { gameAt, NEW_GAME } from '../support/headless';
import { bookFile, sampleRecord } from '../support/records';

const evening = (id) => ({ ...gameAt(6729, id), table: { kind: 'evening', deal: 6729, date: '2026-12-25' } });

/** Two devices with one game, exported from the first after eight moves. */
async function sharedGame() {
  const clock = { uptime: 0 };
  const a = await new FakeBrowser({ clock }).open();
  const b = await new FakeBrowser({ clock }).open();
  a.play(WIN_6729.slice(0, 8));
  await b.import(await a.export());
  b.dispatch({ type: 'resume', game: b.state().aside[0] });
  return [a, b];
}

test('a game that was played on elsewhere comes back longer, though this copy was saved later', async () => {
  const [a, b] = await sharedGame();
  b.play(WIN_6729.slice(8, 30));
  const file = await b.export();
  a.wait(60_000);
  await a.import(file);
  expect([a.moves(), (await a.reload()).moves()]).toEqual([30, 30]);
});

test('a game that was won elsewhere is over here too, and leaving it is no loss', async () => {
  const [a, b] = await sharedGame();
  b.play(WIN_6729.slice(8));
  await a.import(await b.export());
  expect(a.status()).toContain('has been won in another tab');
  a.type('n');
  expect(a.screen()).toBeUndefined();
  a.newGame();
  expect((await a.results()).map(isWin)).toEqual([true]);
});

test('a won game never comes back as open', async () => {
  const [a, b] = await sharedGame();
  const whileOpen = await b.export();
  a.play(WIN_6729.slice(8));
  a.do('undo', 'undo', 'undo', 'undo', 'undo', 'undo', 'undo', 'undo');
  a.followLink();
  expect(await a.import(whileOpen)).toMatchObject({ games: 0 });
  expect([a.state().aside, (await a.reload()).state().aside]).toEqual([[], []]);
});

test('an idle duplicate of a tab does not undo the other’s moves', async () => {
  const browser = new FakeBrowser();
  const first = await browser.open();
  first.play(WIN_6729.slice(0, 8));
  const duplicate = await browser.open(first.session.copy());
  duplicate.play(WIN_6729.slice(8, 30));
  first.wait(5000);
  first.wait(5000);
  expect([(await first.reload()).moves(), (await browser.open()).moves()]).toEqual([30, 30]);
});

test('an imported evening takes the place of the same evening untouched', async () => {
  const a = await new FakeBrowser().open();
  const b = await new FakeBrowser().open();
  a.followLink(evening('begun'));
  a.play(['2h']);
  b.followLink(evening('untouched'));
  await b.import(await a.export());
  expect([b.game().id, b.state().aside]).toEqual(['begun', []]);
});

test('an evening that was begun on two devices leaves Put aside on both once it is won, and is no loss', async () => {
  const clock = { uptime: 0 };
  const a = await new FakeBrowser({ clock }).open();
  const b = await new FakeBrowser({ clock }).open();
  a.followLink(evening('phone'));
  a.play(['2h']);
  a.followLink();
  b.followLink(evening('desktop'));
  b.play(WIN_6729.slice(0, 3));
  await b.import(await a.export());
  expect(b.state().aside).toHaveLength(1);
  b.play(WIN_6729.slice(3));
  await a.import(await b.export());
  for (const tab of [a, b, await a.reload(), await b.reload()]) expect(tab.state().aside).toEqual([]);
  const later = await a.reload();
  expect((await later.results()).map(isWin)).toEqual([true]);
  expect(JSON.parse(await later.export()).games.find(({ id }) => id === 'phone').turns).toBe('2h');
});

test('an evening that is won elsewhere while it is on the table here counts once', async () => {
  const clock = { uptime: 0 };
  const a = await new FakeBrowser({ clock }).open();
  const b = await new FakeBrowser({ clock }).open();
  a.followLink(evening('phone'));
  a.play(WIN_6729.slice(0, 3));
  b.followLink(evening('desktop'));
  b.play(WIN_6729);
  await a.import(await b.export());
  await vi.waitFor(() => expect(a.game().isPractice).toBe(true));
  a.play(WIN_6729.slice(3));
  expect((await a.results()).filter(({ isPractice }) => !isPractice).map(({ id }) => id)).toEqual([
    'desktop',
  ]);
});

test('a second try at an evening that is won stays under Put aside', async () => {
  const tab = await new FakeBrowser().open();
  tab.followLink(evening('first'));
  tab.play(WIN_6729);
  tab.wait(1000);
  tab.do('restart');
  tab.play(['2h']);
  tab.followLink();
  await vi.waitFor(() => expect(tab.state().book.games.size).toBe(1));
  expect(tab.state().aside).toHaveLength(1);
});

test('a second tab shows the game in progress, and an untouched deal does not displace it', async () => {
  const browser = new FakeBrowser();
  const first = await browser.open();
  expect(first.state().isFirstVisit).toBe(true);
  first.play(['2h']);
  const second = await browser.open();
  expect([second.moves(), second.state().isFirstVisit]).toEqual([1, false]);
  second.wait(1000);
  second.followLink();
  expect([(await second.reload()).moves(), (await browser.open()).moves()]).toEqual([0, 1]);
});

test('a veteran whose localStorage is gone is no newcomer', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open();
  tab.play(WIN_6729);
  await tab.saved();
  expect((await new FakeBrowser({ store: browser.store }).open()).state().isFirstVisit).toBe(false);
});

test('a reload keeps a pause, and a review at its step', async () => {
  const tab = await new FakeBrowser().open();
  tab.play(['2h', '8h', '52']);
  tab.do('pause');
  const paused = await tab.reload();
  expect(paused.status()).toBe('Paused.');
  paused.dispatch({ type: 'review', game: { ...paused.game(), id: 'shared' } });
  paused.do('step-forward', 'step-forward');
  const reviewing = await paused.reload();
  expect(reviewing.status()).toMatch(/^Move 2 of 3/);
  reviewing.do('close');
  expect([reviewing.status(), reviewing.moves()]).toEqual(['Paused.', 3]);
});

test('an act goes to the store, and a tick only to the journal', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open();
  tab.play(['2h']);
  await tab.saved();
  const save = vi.spyOn(browser.store, 'save');
  tab.wait(3000);
  expect(save).not.toHaveBeenCalled();
  tab.play(['8h']);
  expect(save).toHaveBeenCalledOnce();
  tab.wait(2000);
  expect((await tab.reload()).game().elapsed).toBe(5000);
});

test('while the store fails the journal holds the book, and hands it over afterwards', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open();
  const save = vi.spyOn(browser.store, 'save').mockRejectedValue(new Error('full'));
  tab.play(WIN_6729);
  await tab.saved();
  expect([tab.state().storage, (await tab.results()).length]).toEqual(['failed', 1]);
  save.mockRestore();
  await tab.reload();
  expect((await browser.store.book()).games.size).toBe(1);
});

test.each([
  ['at the first result of each visit', false, [1, 2, 3]],
  ['once a month where the player is asked', true, [1, 1, 2]],
])('the browser is asked to keep the storage %s', async (_, promptsToPersist, expected) => {
  const browser = new FakeBrowser({ promptsToPersist });
  const calls = [];
  for (const day of [0, 1, 31]) {
    browser.clock.uptime = day * 86_400_000;
    const tab = await browser.open();
    for (const _ of ['first', 'second']) {
      tab.newGame();
      tab.play(WIN_6729);
      await tab.saved();
    }
    calls.push(browser.persistCalls);
  }
  expect(calls).toEqual(expected);
});

test('no tab brings an erased game back, be it awake, asleep or restored later', async () => {
  const browser = new FakeBrowser();
  const asleep = await browser.open();
  asleep.play(['2h']);
  await asleep.saved();
  const closed = asleep.session.copy();
  const eraser = await browser.open();
  await eraser.autosave.erase();
  asleep.play(['8h']);
  expect(asleep.status()).toBe('The club book is erased.');
  const restored = await browser.open(closed);
  expect([restored.moves(), JSON.parse(await restored.export()).games]).toEqual([0, []]);
});

test('an import sets aside what it cannot believe, names the cause, and exports it again', async () => {
  const tab = await new FakeBrowser().open();
  const doubtful = [sampleRecord(2, { turns: '2h', cursor: 1 }), { id: 'torn' }];
  const clash = sampleRecord(1, {
    outcome: 'lost',
    table: { kind: 'classic', deal: 1 },
    turns: '1a',
    cursor: 1,
  });
  expect(await tab.import(bookFile([sampleRecord(1), ...doubtful, clash]))).toEqual({
    games: 1,
    open: [],
    tries: 0,
    hasMatches: false,
    hasHistory: false,
    hasRemoval: false,
    hasSettings: false,
    falseWins: 1,
    unreadable: 2,
  });
  expect(JSON.parse(await tab.export()).setAside).toMatchObject([...doubtful, { table: { deal: 1 } }]);
});

test('a tab that only follows a game adds neither time nor help to it', async () => {
  const browser = new FakeBrowser();
  const player = await browser.open();
  player.play(['2h']);
  const visible = await browser.open();
  const hidden = await browser.open();
  hidden.dispatch({ type: 'visibility', isHidden: true });
  hidden.dispatch({ type: 'set', settings: { showsOutlook: true } });
  player.play(['8h']);
  player.do('pause');
  await Promise.all([visible.catchUp(), hidden.catchUp()]);
  visible.wait(600_000);
  await player.catchUp();
  expect([visible.moves(), player.game().elapsed, player.game().help]).toEqual([2, 0, []]);
});

test('a table that was requested does not cost a game that another tab has begun meanwhile', async () => {
  const browser = new FakeBrowser();
  const asking = await browser.open();
  const playing = await browser.open();
  asking.dispatch(askFor(NEW_GAME));
  playing.play(['2h']);
  await asking.catchUp();
  expect([asking.moves(), asking.state().request]).toEqual([1, null]);
});

test('an erased win stays erased when a kill rolls localStorage back', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open();
  tab.play(WIN_6729);
  await tab.reload().then((reloaded) => reloaded.saved());
  const local = browser.local.copy();
  await (await browser.open()).autosave.erase();
  expect(await (await new FakeBrowser({ store: browser.store, local }).open()).results()).toEqual([]);
});

test('a won evening that is dealt again still says so after a reload', async () => {
  const tab = await new FakeBrowser().open();
  tab.deal(NEW_GAME, evening('first try'));
  tab.play(WIN_6729);
  tab.deal(NEW_GAME, evening('second try'));
  const reloaded = await tab.reload();
  await vi.waitFor(() => expect(reloaded.status()).toContain('that win stands'));
});

test('a first visit ends when a book with results arrives', async () => {
  const veteran = await new FakeBrowser().open();
  veteran.play(WIN_6729);
  const tab = await new FakeBrowser().open();
  tab.do('menu');
  await tab.saved();
  expect(tab.state().isFirstVisit).toBe(true);
  await tab.import(await veteran.export());
  await vi.waitFor(() => expect(tab.state().isFirstVisit).toBe(false));
});
