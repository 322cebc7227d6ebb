import { Database } from './database';
import { DatabaseStore } from './database-store';
import type { ItemStore } from './item-store';
import { MemoryStore } from './memory-store';
import { isNewsKey, TabNews } from './tab-news';
import { WebStorage } from './web-storage';

/** All that storage needs of the browser. Tests give their own. */
export interface Device {
  readonly store: ItemStore;
  /** What the store lies in. Without one, nothing can sync. */
  readonly database?: Database;
  /** Every tab sees this one, and only this tab the other. */
  readonly shared: WebStorage;
  readonly tab: WebStorage;
  readonly news: TabNews;
  readonly now: () => number;
  /** `listener` is called when another tab may have changed something. */
  readonly watch: (listener: () => void) => void;
  /** `listener` is called when a store that did not answer has come after all. */
  readonly onStoreBack?: (listener: () => void) => void;
  /** Asks the browser never to evict the storage. */
  readonly persist: () => void;
  /** The browser passes that question on to the player each time. */
  readonly promptsToPersist?: boolean;
  /** The browser erases a site's storage after a week without a visit. */
  readonly mayEvict?: boolean;
}

/** Private play: nothing is read or written. */
export const memoryDevice = (): Device => ({
  store: new MemoryStore(),
  shared: new WebStorage(),
  tab: new WebStorage(),
  news: new TabNews(new WebStorage()),
  now: () => Date.now(),
  watch: () => undefined,
  persist: () => undefined,
});

export function browserDevice(): Device {
  const database = new Database();
  const shared = new WebStorage(() => localStorage);
  return {
    store: new DatabaseStore(database),
    database,
    shared,
    news: new TabNews(shared),
    tab: new WebStorage(() => sessionStorage),
    now: () => Date.now(),
    watch(listener) {
      window.addEventListener('storage', ({ key }) => isNewsKey(key) && listener());
      // A tab that was frozen has heard nothing.
      for (const type of ['focus', 'pageshow']) window.addEventListener(type, () => listener());
    },
    onStoreBack(listener) {
      database.onLateAnswer = listener;
    },
    persist: () => void navigator.storage?.persist?.().catch(() => undefined),
    promptsToPersist: navigator.userAgent.includes('Firefox/'),
    // Every browser on iOS is Safari inside. Chromium also calls itself WebKit, and an installed game is spared.
    mayEvict:
      /^(?!.*(?:Chrome|Android)).*AppleWebKit/.test(navigator.userAgent) &&
      !matchMedia('(display-mode: standalone)').matches,
  };
}
