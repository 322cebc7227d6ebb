import { test as base, expect } from '@playwright/test';
import { makeFolder, removeFolder, startServer } from './serving';
import { Table } from './table';
import { winningWay } from './wins';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A player at the game as the real command serves it. */
export class Device extends Table {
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

  /** Makes a circle, or joins the one of an invitation. Gives the fragment that invites to it. */
  async enterCircle(name, invitation) {
    await this.open(invitation ?? '#screen=friends');
    await this.page.locator('[name="player-name"]').fill(name);
    await this.action(invitation ? 'join-circle' : 'new-circle').press('Enter');
    await this.expectSync('synced');
    return this.page.locator('[data-invite]').getAttribute('data-invite');
  }

  /** Wins a table that has just been dealt, as far as the victory scene. */
  async win(venue) {
    await this.rest();
    await this.play(winningWay(venue));
    await this.keys('f');
    await this.expectScreen('victory');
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

/** A `club` is a server with its relay, and any number of devices. None may throw, or ask anything of another host. */
export const test = base.extend({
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
