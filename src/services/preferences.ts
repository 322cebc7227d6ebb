import { parseJson } from '../club/book';
import type { Bus } from '../play/bus';
import { parseSettings, type Settings } from '../play/settings';
import { Locker } from './locker';

const KEY = 'settings';
const VERSION = 1;

function storedIn(locker: Locker): object {
  return Object(parseJson(locker.get(KEY) ?? ''));
}

/** Private play reads the settings too, and only never writes them. */
export const loadSettings = (): Settings => parseSettings(storedIn(new Locker(() => localStorage)));

/** Writes only what changes, so that another tab's settings, and a newer release's, stay as they are. */
export function keepSettings(bus: Bus, locker: Locker): void {
  let kept = bus.state().settings;
  bus.subscribe(({ settings }) => {
    if (settings === kept) return;
    const changed = Object.entries(settings).filter(
      ([name, value]) => kept[name as keyof Settings] !== value,
    );
    kept = settings;
    locker.set(
      KEY,
      JSON.stringify({ version: VERSION, ...storedIn(locker), ...Object.fromEntries(changed) }),
    );
  });
}
