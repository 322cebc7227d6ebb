import { askFor } from '../../src/activities/activity';
import { initialState } from '../../src/app/state';
import { resultsOf } from '../../src/book/statistics';
import { continueLink } from '../../src/links/continue-links';
import { parseLink } from '../../src/links/link';
import { openSealed } from '../../src/platform/dealer/sealed-source';
import { Autosave } from '../../src/storage/autosave';
import { exportBook, importBook } from '../../src/storage/book-files';
import { MemoryStore } from '../../src/storage/memory-store';
import { restore } from '../../src/storage/restore';
import { TabNews } from '../../src/storage/tab-news';
import { WebStorage } from '../../src/storage/web-storage';
import { gameAt, LINK, NEW_GAME, NOW, playerAt } from './headless';

/** localStorage or sessionStorage. */
export class FakeStorage {
  constructor(entries = {}) {
    this.values = new Map(Object.entries(entries));
  }
  get length() {
    return this.values.size;
  }
  key = (index) => [...this.values.keys()][index] ?? null;
  getItem = (key) => this.values.get(key) ?? null;
  setItem = (key, value) => void this.values.set(key, value);
  removeItem = (key) => void this.values.delete(key);
  copy = () => new FakeStorage(Object.fromEntries(this.values));
}

let ids = 0;

/** One device, whose tabs run the real reducer and the real storage code. */
export class FakeBrowser {
  constructor({
    store = new MemoryStore(),
    local = new FakeStorage(),
    clock = { uptime: 0 },
    promptsToPersist,
  } = {}) {
    Object.assign(this, { store, local, clock, promptsToPersist, persistCalls: 0 });
  }

  /** A new tab, or with `session` a reloaded or duplicated one. It hears other tabs at `catchUp`. */
  async open(session = new FakeStorage()) {
    let isClosed = false;
    // A closed tab's transactions never end.
    const store = new Proxy(this.store, {
      get:
        (target, name) =>
        (...args) =>
          isClosed ? new Promise(() => {}) : target[name](...args),
    });
    const device = {
      store,
      shared: new WebStorage(() => this.local),
      tab: new WebStorage(() => session),
      news: new TabNews(new WebStorage(() => this.local)),
      now: () => NOW + this.clock.uptime,
      watch: () => {},
      persist: () => this.persistCalls++,
      promptsToPersist: this.promptsToPersist,
    };
    const anyGame = () => gameAt(6729, `game${++ids}`, device.now());
    const restored = await restore(device, anyGame);
    const table = playerAt({ ...initialState(restored.play.game), ...restored }, this.clock);
    const autosave = new Autosave(table, device, anyGame);
    await autosave.tidy();
    const close = () => {
      isClosed = true;
    };
    return {
      ...table,
      autosave,
      device,
      session,
      close,
      newGame: () => table.deal(NEW_GAME, anyGame()),
      followLink: (game = anyGame()) => table.deal(LINK, game),
      handOver: () => {
        table.dispatch({ type: 'handed-over', id: table.game().id });
        return continueLink(table.game());
      },
      takeOver: (link) => {
        table.dispatch(askFor(parseLink(link)));
        return openSealed(table, table.state().request, autosave.store);
      },
      saved: () => autosave.store.flush(),
      catchUp: () => autosave.catchUp(),
      results: async () => resultsOf(await autosave.store.book(), device.now()),
      export: async () => (await exportBook(table, autosave)).file.text(),
      import: (text) => importBook(table, autosave, new Blob([text])),
      reload: () => {
        close();
        return this.open(session);
      },
    };
  }
}
