import 'fake-indexeddb/auto';
import { Syncing } from '../../src/platform/devices/syncing';
import { Database } from '../../src/storage/database';
import { DatabaseStore } from '../../src/storage/database-store';
import { Syncer } from '../../src/sync/syncer';
import { FakeBrowser } from './browser-in-memory';

let databases = 0;

/** A device on the real database, storage and syncing code. Only its timers are left out: a test runs each round. */
export class LinkedBrowser {
  isOffline = false;

  /** `relay` has a `fetch`. */
  constructor(relay, { form = 'desktop', clock } = {}) {
    const name = `device${++databases}`;
    const browser = new FakeBrowser({ store: new DatabaseStore(new Database(name)), clock });
    Object.assign(this, { relay, form, name, browser });
  }

  async open(session) {
    const tab = await this.browser.open(session);
    let isClosed = false;
    const fetch = async (url, init) => {
      if (this.isOffline || isClosed) throw new TypeError('offline');
      const response = await this.relay.fetch(url, init);
      if (isClosed) throw new TypeError('closed');
      return response;
    };
    const address = { base: 'http://127.0.0.1/', fetch };
    const syncer = new Syncer(new Database(this.name), address, tab.device.now);
    const syncing = new Syncing(tab, tab.autosave, tab.device.news, syncer, this.form);
    await syncing.refresh();
    const close = () => {
      isClosed = true;
      tab.close();
    };
    const sync = () => tab.state().sync;
    return {
      ...tab,
      syncing,
      address,
      close,
      standing: () => sync().standing,
      code: () => sync().linkView.code,
      devices: () => sync().linkView.devices,
      /** One round. Gives the standing after it. */
      sync: async () => (await syncing.round()).sync.standing,
      book: async () => {
        const { games, extras } = JSON.parse(await tab.export());
        return [...games, ...extras].sort((a, b) => (a.id < b.id ? -1 : 1));
      },
      reload: () => {
        close();
        return this.open(tab.session);
      },
    };
  }
}

/** Links the tabs with a new code, and brings them into step. */
export async function linkAll(first, ...others) {
  await first.syncing.link();
  for (const tab of others) await tab.syncing.link(first.code());
  await syncAll(first, ...others);
}

export async function syncAll(...tabs) {
  for (const tab of [...tabs, ...tabs]) await tab.sync();
}
