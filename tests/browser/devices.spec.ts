// Real browsers, against the real command.
import { devices } from '@playwright/test';
import { WIN_6729 } from '../support/boards';
import { Device, PHONE, test } from '../support/club';
import { asFile, sampleBook } from '../support/records';
import { bytesIn, filesIn } from '../support/serving';
import { expect, test as onStaticHost } from '../support/table';

const pathsOf = (requests) => requests.map((request) => new URL(request.url()).pathname);

test('a phone and a desktop link, follow each other by themselves, and show the relay nothing', async ({
  club,
}) => {
  const phone = await club.device(PHONE);
  const desk = await club.device();
  await phone.open('#deal=6729');
  await phone.play(WIN_6729.slice(0, 6));
  await phone.open('#screen=devices');
  await expect(phone.dialog).toContainText('One book, on every device');
  await expect(phone.root).not.toHaveAttribute('data-sync');
  expect(pathsOf(club.requests).filter((path) => /relay|sync-/.test(path))).toEqual([]);
  const code = await phone.makeCode();
  expect(code).toMatch(/^\w{5}( \w{5}){4}$/);

  await desk.open(`#link=${code.replaceAll(' ', '')}`);
  await desk.expectScreen('devices');
  await expect(desk.dialog).toContainText('Whoever holds the code will have it all');
  expect(desk.page.url()).toBe(club.server.url.href);
  await expect(desk.root).not.toHaveAttribute('data-sync');
  await desk.action('link-devices').click();
  await expect(desk.dialog).toContainText(/Up to date.*Desktop This deviceNowPhone/);
  await desk.press('Phone');
  await desk.dialog.getByLabel('Its name').fill('Wilhelmina');
  await desk.keys('Enter');
  await expect(desk.dialog.getByRole('button', { name: 'Wilhelmina' })).toBeVisible();
  await desk.toTable();
  await desk.expectMoves(6);

  await phone.play(WIN_6729.slice(6, 12));
  await phone.expectSync('working');
  await phone.setHidden(true);
  await desk.expectMoves(12);
  await expect(desk.status).toHaveText('Carried on from “Wilhelmina”');
  await expect(desk.plate('time')).toHaveText(await phone.plate('time').textContent());
  await desk.play(WIN_6729.slice(12));
  await desk.expectSync('synced');
  await phone.reload();
  await phone.expectSync('synced');
  await phone.expectRecord(1, 1);

  const sent = club.requests.map((each) => [
    each.url(),
    JSON.stringify(each.headers()),
    each.postDataBuffer() ?? '',
  ]);
  const seen = Buffer.concat([bytesIn(club.folder), ...sent.flat().map((part) => Buffer.from(part))]);
  expect(club.requests.filter((each) => each.postDataBuffer()).length).toBeGreaterThan(3);
  for (const secret of [code, code.replaceAll(' ', ''), 'Wilhelmina', '2h 8h', '"turns"', 'classic'])
    expect(seen.includes(secret), secret).toBe(false);
  // Nor are the files merely compressed.
  expect(seen.includes(Buffer.from('1f8b080000000000', 'hex'))).toBe(false);
});

test('a relay that is killed in mid-write loses nothing, and the typed code brings the book to an empty browser', async ({
  club,
}) => {
  const desk = await club.device();
  const code = await desk.makeCode();
  await desk.open('#screen=backup');
  const putting = desk.page.context().waitForEvent('request', (request) => request.method() === 'PUT');
  const killed = putting.then(() => club.server.stop());
  await desk.import(asFile(sampleBook(2500)), 'Imported');
  await killed;
  await desk.expectSync('failed');
  await expect(desk.dialog).toContainText('No connection. Your games are safe here');
  await desk.toTable();
  await desk.page.evaluate(() => location.assign('#deal=6729'));
  await expect(desk.plate('table')).toContainText('6729');
  await desk.play(WIN_6729.slice(0, 3));
  await club.restart();
  await desk.expectSync('synced');

  const phone = await club.device(PHONE);
  await phone.open('#screen=devices');
  await phone.press('I have a code');
  const field = phone.dialog.getByLabel('The code from your other device');
  await field.fill((code[0] === 'A' ? 'B' : 'A') + code.slice(1));
  await phone.keys('Enter');
  await expect(phone.dialog.getByRole('alert')).toContainText('mistyped');
  await field.fill(code.toLowerCase());
  await phone.keys('Enter');
  await phone.expectSync('synced');
  await phone.toTable();
  await phone.expectMoves(3);
  await phone.expectRecord('2,500', '2,500');
});

test('a second tab follows the link, and erasing all asks the other device', async ({ club }) => {
  const desk = await club.device();
  const second = new Device(await desk.page.context().newPage(), club);
  await second.open();
  await desk.open('#deal=6729');
  await desk.play(WIN_6729.slice(0, 3));
  const code = await desk.makeCode();
  await second.expectSync('synced');
  const phone = await club.device(PHONE);
  await phone.follow(code);

  await desk.menu('Club book', 'Devices', 'Erase…', 'Erase all devices');
  await expect(desk.status).toContainText('The club book is erased');
  await desk.expectSync('synced');
  await phone.pickUp();
  await expect(phone.status).toContainText('erased on another device');
  await phone.expectMoves(3);
  await phone.action('devices').click();
  await phone.press('Erase it here too');
  await phone.expectMoves(0);
  await phone.expectSync('synced');

  await desk.menu('Club book', 'Devices', 'Unlink this device', 'Unlink');
  await expect(desk.dialog).toContainText('One book, on every device');
  await expect(second.root).not.toHaveAttribute('data-sync');
});

test('a changed code shuts a lost phone out, and it says so', async ({ club }) => {
  const desk = await club.device();
  const phone = await club.device(PHONE);
  const old = await desk.makeCode();
  await phone.follow(old);
  await desk.menu('Club book', 'Devices', 'Lost a device?', 'Change the code');
  await expect(desk.page.locator('[data-link-code]')).not.toHaveText(old);
  await phone.pickUp();
  await expect(phone.status).toContainText('no longer linked');
  await expect(phone.root).not.toHaveAttribute('data-sync');
  await desk.expectSync('synced');
  expect(filesIn(club.folder)).toHaveLength(2);

  await phone.open('#screen=paste');
  await phone.dialog.getByRole('textbox').fill(`${club.server.url}#link=${old.replaceAll(' ', '')}`);
  await phone.press('Play', 'Link this device');
  await expect(phone.dialog.getByRole('alert')).toContainText('has been replaced');
});

test('a linked game opens offline and catches up, and private play sends nothing', async ({ club }) => {
  const desk = await club.device({ serviceWorkers: 'allow' });
  await desk.open('#deal=6729');
  await desk.page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = () =>
    desk.page.evaluate(async () => {
      const lists = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return lists.flat().filter(({ url }) => url.includes('/sync-')).length;
    });
  expect(await cached()).toBe(0);
  const code = await desk.makeCode();
  await expect.poll(cached).toBe(2);
  await club.server.stop();
  await desk.reload();
  await desk.play(WIN_6729.slice(0, 2));
  await desk.expectSync('failed');
  await club.restart();
  await desk.expectSync('synced');

  await desk.standBy();
  club.requests.length = 0;
  await desk.open(`#private&link=${code}`);
  await expect(desk.dialog).toContainText('Private play never syncs');
  await expect(desk.root).not.toHaveAttribute('data-sync');
  expect(pathsOf(club.requests).filter((path) => /relay|sync-/.test(path))).toEqual([]);
});

test('on every interface, links name the address that other devices can reach', async ({ club }) => {
  const desk = await club.device();
  await desk.page.route('**/host.json', (route) =>
    route.fulfill({ json: { hasRelay: true, networkAddress: 'http://192.0.2.7:6729/' } }),
  );
  await desk.open('#deal=6729');
  await desk.play(['2h']);
  await desk.open('#screen=hand-over');
  await expect(desk.dialog.getByLabel('The link', { exact: true })).toHaveValue(
    /^http:\/\/192\.0\.2\.7:6729\/#deal=/,
  );
  await expect(desk.dialog).not.toContainText('No other device');
  await desk.page.unrouteAll();
  await desk.reload();
  await expect(desk.dialog).toContainText('No other device can open this computer’s links');
});

test('on an iPhone the code is offered first, and a pasted link works where no link opens', async ({
  club,
}) => {
  const phone = await club.device({ ...PHONE, userAgent: devices['iPhone 13'].userAgent });
  await phone.page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await phone.open('#screen=backup');
  await expect(phone.button('Export')).toBeInViewport();
  await phone.import(asFile(sampleBook(3)), 'Imported');
  await phone.keys('Escape');
  await expect(phone.dialog.locator('.actions button')).toHaveText(['Get a code', 'Export', 'Play on']);
  await phone.press('Get a code');
  await phone.expectScreen('devices');

  const desk = await club.device();
  await desk.open('#deal=6729');
  await desk.play(WIN_6729.slice(0, 4));
  await desk.open('#screen=hand-over');
  const link = await desk.dialog.getByLabel('The link', { exact: true }).inputValue();
  await phone.press('I have a code');
  await phone.dialog.getByRole('textbox').fill(link);
  await phone.keys('Enter');
  await phone.expectMoves(4);
  await phone.open(`#link=${await desk.makeCode()}`);
  await expect(phone.dialog).toContainText('To link the installed game');
  await expect(phone.button('Copy the code')).toBeVisible();
});

onStaticHost(
  'a host with no relay says so, and offers the file and the hand-over link',
  async ({ table }) => {
    await table.open('#screen=devices');
    await expect(table.dialog).toContainText('This site has no relay');
    await expect(table.action('link-devices')).toHaveCount(0);
    await expect(table.button('Export')).toBeVisible();
    await table.press('Continue on another device');
    await table.expectScreen('hand-over');
  },
);
