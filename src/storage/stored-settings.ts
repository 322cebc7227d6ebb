import type { Bus } from '../app/bus';
import { parseSettings, type Settings } from '../contract/settings';
import { parseJson } from '../formats/json';
import type { WebStorage } from './web-storage';

const KEY = 'settings';
const VERSION = 1;

const storedIn = (storage: WebStorage): object => Object(parseJson(storage.get(KEY)));

export const loadSettings = (storage: WebStorage): Settings => parseSettings(storedIn(storage));

/** Writes only what changes, so that another tab's settings, and a newer release's, stay as they are. */
export function keepSettings(bus: Bus, storage: WebStorage): void {
  let kept = bus.state().settings;
  bus.subscribe(({ settings }) => {
    if (settings === kept) return;
    const changed = Object.entries(settings).filter(
      ([name, value]) => kept[name as keyof Settings] !== value,
    );
    kept = settings;
    const text = JSON.stringify({ version: VERSION, ...storedIn(storage), ...Object.fromEntries(changed) });
    if (!storage.set(KEY, text)) bus.dispatch({ type: 'storage-failed' });
  });
}
