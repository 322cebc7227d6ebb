import type { Bus } from '../play/bus';
import { parseSettings, type Settings } from '../play/settings';
import type { Locker } from './locker';

const KEY = 'settings';
const VERSION = 1;

function storedIn(locker: Locker): object {
  try {
    return Object(JSON.parse(locker.get(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export const loadSettings = (locker: Locker): Settings => parseSettings(storedIn(locker));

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
