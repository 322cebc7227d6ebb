import { expect, test } from 'vitest';
import { WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';

/** A game of eight moves and 27 seconds, which the first device has handed to the second. */
async function handedOver() {
  const browser = new FakeBrowser();
  const first = await browser.open();
  const second = await new FakeBrowser().open();
  first.play(WIN_6729.slice(0, 8));
  first.wait(27_000);
  await second.takeOver(first.handOver());
  return { browser, first, second };
}

test('the clock counts only the time on the device where the game is played', async () => {
  const { first, second } = await handedOver();
  first.wait(47_000);
  expect(first.game().elapsed).toBe(27_000);
  second.wait(13_000);
  await first.takeOver(second.handOver());
  expect(first.game().elapsed).toBe(40_000);
  first.wait(2000);
  second.wait(9000);
  expect([first.game().elapsed, second.game().elapsed]).toEqual([42_000, 40_000]);
});

test('the clock of a handed-over game stands in every tab and after a reload, until a move', async () => {
  const { browser, first } = await handedOver();
  const reloaded = await first.reload();
  const other = await browser.open();
  for (const tab of [reloaded, other]) tab.wait(60_000);
  expect([reloaded.game().elapsed, other.game().elapsed]).toEqual([27_000, 27_000]);
  reloaded.play([WIN_6729[8]]);
  const later = await reloaded.reload();
  later.dispatch({ type: 'visibility', isHidden: false });
  later.wait(3000);
  expect(later.game().elapsed).toBe(30_000);
});

test('a tab that was open already hears that its game has been handed over', async () => {
  const browser = new FakeBrowser();
  const first = await browser.open();
  first.play(['2h']);
  const second = await browser.open();
  second.handOver();
  await first.catchUp();
  first.wait(60_000);
  expect(first.game().elapsed).toBe(0);
});

test('a game that another tab has taken back can be handed over again', async () => {
  const { browser, first } = await handedOver();
  const other = await browser.open();
  other.play([WIN_6729[8]]);
  await first.catchUp();
  first.handOver();
  const reloaded = await first.reload();
  reloaded.newGame();
  expect([await reloaded.results(), reloaded.state().aside.length]).toEqual([[], 1]);
});

test('moves that come back stand over undos and redos that were made meanwhile', async () => {
  const { first, second } = await handedOver();
  first.do('undo', 'undo', 'undo', 'redo', 'redo', 'redo');
  second.play(WIN_6729.slice(8, 13));
  await first.takeOver(second.handOver());
  expect([first.moves(), (await first.reload()).moves()]).toEqual([13, 13]);
});

test('after a reload, New game puts a handed-over game aside and books no loss', async () => {
  const reloaded = await (await handedOver()).first.reload();
  reloaded.newGame();
  expect([await reloaded.results(), reloaded.state().aside.length]).toEqual([[], 1]);
});

test('a computer’s sleep is not counted', async () => {
  const tab = await new FakeBrowser().open();
  tab.play(['2h']);
  tab.wait(4000);
  tab.sleep(90_000);
  tab.wait(2000);
  expect(tab.game().elapsed).toBe(6000);
});
