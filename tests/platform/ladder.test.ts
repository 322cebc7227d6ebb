import { expect, test } from 'vitest';
import { emptySetUp } from '../../src/activities/set-up/entering';
import { judging } from '../../src/activities/set-up/judging';
import { until } from '../../src/app/bus';
import { hasFallenBelow, runsIn } from '../../src/book/ladder';
import { choicesOf } from '../../src/engine/choices';
import { levelOf } from '../../src/tables/levels';
import { FakeBrowser } from '../support/browser-in-memory';
import { asFriend } from '../support/friends';
import { LinkedBrowser, linkAll, syncAll } from '../support/linked-browser';
import { UnreliableRelay } from '../support/unreliable-relay';

const LADDER = '#mode=ladder';

async function climber(browser = new FakeBrowser()) {
  const player = asFriend(await browser.open());
  await player.open(LADDER);
  return player;
}

async function runsOf(player) {
  await player.saved();
  return runsIn(await player.results()).map(({ reached, isOver }) => [reached, isOver]);
}

test('each win leads to a harder table, and a loss ends the run', async () => {
  const player = await climber();
  for (const rung of [1, 2, 3]) {
    expect([player.game().rung.number, levelOf(player.game().table.deal)]).toEqual([rung, rung]);
    player.win();
    player.do('new-game');
    await until(player, (state) => !state.request);
  }
  player.giveUp();
  expect(await runsOf(player)).toEqual([[3, true]]);
  await player.open(LADDER);
  expect(player.game().rung.number).toBe(1);
});

test('no button, key or command gives help on the Ladder, and the lamp is out', async () => {
  const player = await climber();
  player.dispatch({ type: 'set', settings: { showsOutlook: true } });
  player.begin();
  const position = player.position();
  player.do('undo', 'restart', 'hint', 'review', 'bookmarks');
  player.type('zrhob');
  for (const type of ['undo', 'restart', 'hint', 'rewind', 'show-me', 'bookmark', 'jump'])
    player.dispatch({ type, name: 'here', turn: -1, confirmed: true });
  expect([player.position(), player.overlay(), player.game().bookmarks]).toEqual([position, undefined, []]);
  expect(player.win().result).toMatchObject({ isClean: true, help: [] });
});

test.each([
  [2000, 0],
  [3000, 1],
])('Undo %i ms after a throw leaves %i moves made', async (wait, moves) => {
  const player = await climber();
  player.dispatch({ type: 'drop', ...choicesOf(player.position()).at(-1), isThrown: true });
  player.wait(wait);
  player.do('undo');
  expect([player.moves(), player.game().help]).toEqual([moves, []]);
});

test('a reload, or another table in between, goes on with the rung that is begun', async () => {
  const first = await climber();
  first.win();
  await first.open(LADDER);
  first.begin();
  const { id } = first.game();
  await first.open('#deal=617');
  const player = asFriend(await first.reload());
  await player.open(LADDER);
  expect([player.game().id, player.moves(), await runsOf(player)]).toEqual([id, 1, [[1, false]]]);
});

test('help with the same cards in another game ends the run', async () => {
  const player = await climber();
  player.begin();
  await player.open(`#deal=${player.game().table.deal}`);
  player.do('hint');
  await player.open(LADDER);
  expect(player.win().result.isClean).toBe(false);
  expect(await runsOf(player)).toEqual([[0, true]]);
});

test('a verdict on a rung’s cards ends the run, and the table says so at once', async () => {
  const player = await climber();
  player.begin();
  const position = player.position();
  player.dispatch({ type: 'open-activity', overlay: judging({ ...emptySetUp(), cards: position }) });
  player.dispatch({ type: 'answer', question: { position, mode: 'short' }, answer: { kind: 'unknown' } });
  player.do('close');
  expect(player.description().status).toMatchObject({
    tone: 'loud',
    text: expect.stringContaining('the run on the Ladder ends here'),
  });
});

test('a rung that is put aside is called by its rung', async () => {
  const player = await climber();
  player.begin();
  await player.open(`#deal=${player.game().table.deal}`);
  expect(player.status()).toContain('Rung 1 is put aside');
});

test.each([
  ['begun', true],
  ['only looked at', false],
])('a try in a copy of a rung that was %s ends the run, and the table says so', async (_, isBegun) => {
  const player = await climber();
  player.win();
  await player.open(LADDER);
  if (isBegun) player.begin();
  player.sleep(1000);
  await player.open(`#deal=${player.game().table.deal}`);
  player.begin();
  await player.open(LADDER);
  expect(player.status()).toContain('the run on the Ladder ends here');
  player.win();
  expect(await runsOf(player)).toEqual([[1, true]]);
});

test.each([
  ['save', 'giveUp', 'win', [1, true]],
  ['end', 'win', 'giveUp', [2, false]],
])('a second device that is out of reach cannot %s a run', async (_, first, second, run) => {
  const relay = new UnreliableRelay();
  const clock = { uptime: 0 };
  const phone = await climber(new LinkedBrowser(relay, { clock }));
  const desk = asFriend(await new LinkedBrowser(relay, { clock }).open());
  phone.win();
  await linkAll(phone, desk);
  for (const device of [phone, desk]) await device.open(LADDER);
  expect(desk.game().table).toEqual(phone.game().table);
  phone[first]();
  desk[second]();
  await syncAll(desk, phone);
  expect([await runsOf(phone), await runsOf(desk)]).toEqual([[run], [run]]);
});

test('a rung that is won above a loss on another device is known not to count', async () => {
  const player = await climber();
  const { rung } = player.win();
  await player.open(LADDER);
  player.giveUp();
  await player.saved();
  const results = await player.results();
  expect([1, 2, 3].map((number) => hasFallenBelow(results, { ...rung, number }))).toEqual([
    false,
    false,
    true,
  ]);
});
