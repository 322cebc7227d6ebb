// A setting that the player has changed is an item, so that it travels with the book.
import { type Extra, type Setting, withExtras } from '../record/extras';
import type { Item } from '../record/items';
import { FORMAT_VERSION } from '../record/record-schema';
import { DEFAULT_SETTINGS, parseSettings, type Settings } from './settings';
import type { State } from './state';

type Name = keyof Settings;

/** The lamp is left out: lighting it costs a clean win, so only the player may do that. */
const TRAVELLING = (Object.keys(DEFAULT_SETTINGS) as Name[]).filter((name) => name !== 'showsOutlook');

const idOf = (name: Name): string => `setting/${name}`;

const itemOf = (settings: Settings, name: Name, at: number): Setting => ({
  kind: 'setting',
  version: FORMAT_VERSION,
  id: idOf(name),
  at,
  value: settings[name],
});

/** The player's change, with its items. Each outdates the last, even if the clock has been set back. */
export function withSettings(state: State, change: Partial<Settings>, date: number): State {
  const settings = { ...state.settings, ...change };
  const items = TRAVELLING.filter((name) => settings[name] !== state.settings[name]).map((name) =>
    itemOf(settings, name, Math.max(date, (state.extras.get(idOf(name))?.at ?? 0) + 1)),
  );
  return { ...state, settings, extras: withExtras(state.extras, items) };
}

/** Merges extras into the state. A setting among them that is later than the one here takes effect. */
export function withMergedExtras(state: State, added: readonly Extra[]): State {
  const extras = withExtras(state.extras, added);
  const changes = TRAVELLING.flatMap((name) => {
    const item = extras.get(idOf(name));
    const isNew = item?.kind === 'setting' && item !== state.extras.get(item.id);
    return isNew && item.value !== state.settings[name] ? [[name, item.value]] : [];
  });
  const settings =
    changes.length > 0
      ? parseSettings({ ...state.settings, ...Object.fromEntries(changes) })
      : state.settings;
  return { ...state, extras, settings };
}

/** Settings that were changed before they were items, or whose items were erased. They count as the oldest. */
export function unrecordedSettings({ settings, extras }: State, stored: readonly Item[]): Setting[] {
  const isRecorded = (id: string) => extras.has(id) || stored.some((item) => item.id === id);
  return TRAVELLING.filter(
    (name) => settings[name] !== DEFAULT_SETTINGS[name] && !isRecorded(idOf(name)),
  ).map((name) => itemOf(settings, name, 0));
}
