// Real browsers, against the real command.
import { test as base, expect } from '@playwright/test';
import { WIN_6729 } from '../support/boards';
import { asFile, sampleBook } from '../support/records';
import { bytesIn, filesIn, makeFolder, removeFolder, startServer } from '../support/serving';
import { test as onStaticHost, Table } from '../support/table';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

class Device extends Table {
  constructor(page, club) {
    super(page);
    this.club = club;
  }

  async open(fragment = '') {
    await this.page.goto(this.club.server.url + fragment);
    await this.rest();
  }

  standBy() {
    return this.page.goto(`${this.club.server.url}icon-192.png`);
  }

  expectSync = (mark) => expect(this.root).toHaveAttribute('data-sync', mark);

  /** Makes a code, and gives it as it is shown. */
  async makeCode() {
    await this.open('#screen=devices');
    await this.action('link-devices').click();
    const code = await this.page.locator('[data-link-code]').textContent();
    await this.expectSync('synced');
    await this.toTable();
    return code;
  }

  async follow(code) {
    await this.open(`#link=${code}`);
    await this.action('link-devices').click();
    await this.expectSync('synced');
    await this.toTable();
  }

  /** As when a phone is put down or picked up. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }

  /** Syncs without waiting for the next poll. */
  async pickUp() {
    await this.setHidden(true);
    await this.setHidden(false);
  }
}

const test = base.extend({
  club: async ({ browser }, use) => {
    const folder = makeFolder();
    const contexts = [];
    const faults = [];
    const club = {
      folder,
      requests: [],
      server: await startServer(['--data', folder]),
      async restart() {
        club.server = await startServer(['--data', folder, '--port', club.server.url.port]);
      },
      async device(options = {}) {
        const context = await browser.newContext(options);
        contexts.push(context);
        context.on('weberror', (fault) => faults.push(fault.error().stack));
        context.on('request', (request) => club.requests.push(request));
        return new Device(await context.newPage(), club);
      },
    };
    await use(club);
    await Promise.all(contexts.map((context) => context.close()));
    await club.server.stop();
    removeFolder(folder);
    expect(faults).toEqual([]);
    expect(
      club.requests.map((each) => each.url()).filter((url) => !url.includes(club.server.url.host)),
    ).toEqual([]);
  },
});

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
