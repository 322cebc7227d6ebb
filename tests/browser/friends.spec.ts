import { expect } from '@playwright/test';
import { eveningVenue, venueFor } from '../../src/tables/dealing';
import { PHONE, test } from '../support/club';
import { bytesIn } from '../support/serving';
import { winningWay } from '../support/wins';

const classic = (deal) => venueFor({ by: 'number', kind: 'classic', deal });
const dealOn = async (table) => classic(Number((await table.plate('table').textContent()).match(/\d+/)[0]));
const expectScore = (table, score) =>
  expect(table.page.locator('[data-score]')).toHaveAttribute('data-score', score);

test('a challenge is raced, answered and played back by links alone, and a name stays text', async ({
  club,
}) => {
  const ann = await club.device();
  const bob = await club.device(PHONE);
  await ann.open('#deal=6729');
  await ann.win(classic(6729));
  await ann.press('Challenge a friend');
  await ann.dialog.getByLabel('Your name').fill('<i>Ann</i>');
  const challenge = await ann.fragment();

  await bob.open(challenge.slice(0, -30));
  await expect(bob.status).toContainText('cut off');
  await bob.button('Play 6729').click();
  await expect(bob.plate('table')).toHaveText('Table 6729');
  await bob.open('#screen=friends');
  await bob.open(challenge);
  await expect(bob.status).toContainText('<i>Ann</i> challenges you to beat');
  await bob.play(['2h']);
  await bob.standBy();
  await bob.open(challenge);
  await expect(bob.page.getByRole('listitem').first()).toHaveText('You 1 home');
  await bob.keys('z');
  await bob.win(classic(6729));
  await expectScore(bob, '0-1');
  await bob.open('#screen=lobby');
  await bob.press('Friends Send your answer', 'Send your answer', 'Send your answer');

  await ann.open(await bob.fragment());
  await ann.reload();
  await expect(ann.dialog).toContainText(/You won\s*With less help/);
  await expectScore(ann, '1-0');
  await ann.press('Side by side');
  await expect(ann.dialog.getByRole('heading', { name: 'A friend' })).toBeVisible();
  await ann.historySettled();
  await ann.page.goBack();
  await ann.press('Rematch');
  await expect(ann.status).toContainText('Win this table to challenge A friend');
  await ann.win(await dealOn(ann));
  await ann.press('Send the challenge');

  await bob.open(await ann.fragment());
  await bob.keys('1', 'a', 'n');
  await expect(bob.dialog).toContainText('loses the match against <i>Ann</i>');
  await bob.press('Deal a new game');
  await bob.action('answer').press('Enter');
  await expect(bob.dialog).toContainText(/Gave up\s*after 1 move/);
  await expectScore(bob, '0-2');
  await bob.open('#screen=book');
  await bob.press('Game log');
  await expect(bob.dialog.getByText('Against <i>Ann</i>')).toHaveCount(2);
  expect(club.requests.map((request) => request.url()).filter((url) => /relay\/|sync-/.test(url))).toEqual(
    [],
  );
});

test('a circle shares a table by its date, races it, carries a challenge, and is left', async ({ club }) => {
  const date = '2026-03-31';
  const evening = eveningVenue(date);
  const memberIn = async (timezoneId, time) => {
    const device = await club.device({ ...PHONE, timezoneId });
    await device.page.clock.setSystemTime(new Date(time));
    return device;
  };
  const ann = await memberIn('Pacific/Auckland', '2026-03-30T20:00Z');
  const bob = await memberIn('America/Los_Angeles', '2026-04-01T03:00Z');
  const invitation = await ann.enterCircle('<b>Ann</b>');
  await ann.press('Play tonight’s table');
  await ann.win(evening);
  await ann.expectSync('synced');
  expect(await bob.enterCircle('Bob', invitation)).toBe(invitation);
  const annsRow = bob.page.locator('[data-standing="<b>Ann</b>"][data-moves]');
  await expect(annsRow).toContainText('<b>Ann</b>');
  await expect(annsRow.getByRole('button')).toHaveCount(0);

  await bob.press('Play tonight’s table');
  await expect(bob.status).toContainText('You are racing <b>Ann</b>');
  const lane = { ...(await bob.page.getByRole('listitem').first().boundingBox()), x: 90, width: 200 };
  await bob.rest();
  const empty = await bob.page.screenshot({ clip: lane });
  await bob.play(winningWay(evening));
  await expect.poll(async () => empty.equals(await bob.page.screenshot({ clip: lane }))).toBe(false);
  await bob.standBy();
  await bob.open('#screen=friends');
  await bob.expectScreen('friends');
  await expect(bob.page.locator('[data-standing]')).toHaveCount(2);
  await annsRow.getByRole('button').press('Enter');
  await bob.expectScreen('compare');

  await bob.press('Close', 'Challenge a member', '<b>Ann</b>');
  await expect(bob.status).toContainText('Win this table');
  const venue = await dealOn(bob);
  await bob.win(venue);
  await bob.expectSync('synced');
  await ann.open('#screen=lobby');
  await ann.press('Friends Your turn', 'Your turn to play');
  await ann.win(venue);
  await ann.expectSync('synced');
  await bob.open('#screen=lobby');
  await expect(bob.dialog).toContainText('<b>Ann</b> has answered');

  await club.server.stop();
  await ann.open('#screen=friends');
  await ann.expectSync('failed');
  await expect(ann.dialog).toContainText('No connection');
  await ann.press('Names and membership', 'Leave the circle', 'Leave the circle');
  await ann.action('new-circle').waitFor();
  await club.restart();
  await ann.pickUp();
  await expect(ann.root).not.toHaveAttribute('data-sync');
  await bob.open('#screen=friends');
  await expect(bob.dialog).toContainText('1 member');
  expect(bytesIn(club.folder).toString('latin1')).not.toMatch(/<b>Ann|signatures/);
});

test('a second tab follows a circle, and private play stays out of it', async ({ club }) => {
  const first = await club.device();
  const second = new first.constructor(await first.page.context().newPage(), club);
  await second.open();
  const invitation = await first.enterCircle('Ann');
  await second.expectSync('synced');
  await first.standBy();
  await second.open(`${invitation}&private`);
  await expect(second.dialog).toContainText('Private play is in no circle');
  await expect(second.root).not.toHaveAttribute('data-sync');
});

test('an erasure for all devices that cannot be made leaves no circle', async ({ club }) => {
  const device = await club.device();
  await device.enterCircle('Ann');
  await device.makeCode();
  await club.server.stop();
  await device.menu('Club book', 'Devices', 'Erase…', 'Erase all devices');
  await expect(device.dialog).toContainText('nothing has changed');
  await device.open('#screen=friends');
  await expect(device.dialog).toContainText('1 member');
});
