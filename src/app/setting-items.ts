// A setting that the player has changed is an item, so that it travels with the book.

import { DEFAULT_SETTINGS, parseSettings, type Settings } from '../contract/settings';
import type { Item } from '../record/items';
import { type OtherItem, type Setting, settingId, withOtherItems } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import type { State } from './state';

type Name = keyof Settings;

/** The lamp is left out: lighting it costs a clean win, so only the player may do that. */
const TRAVELLING = (Object.keys(DEFAULT_SETTINGS) as Name[]).filter((name) => name !== 'showsOutlook');

const itemOf = (settings: Settings, name: Name, at: number): Setting => ({
  kind: 'setting',
  version: FORMAT_VERSION,
  id: settingId(name),
  at,
  value: settings[name],
});

/** The player's change, with its items. Each outdates the last, even if the clock has been set back. */
export function withSettings(state: State, change: Partial<Settings>, date: number): State {
  const settings = { ...state.settings, ...change };
  const items = TRAVELLING.filter((name) => settings[name] !== state.settings[name]).map((name) =>
    itemOf(settings, name, Math.max(date, (state.otherItems.get(settingId(name))?.at ?? 0) + 1)),
  );
  // A language that is chosen overrides a link's, and is fetched again even if it has just failed.
  const language = change.language === undefined ? {} : { linkLanguage: null, hasLanguageFailed: false };
  return { ...state, ...language, settings, otherItems: withOtherItems(state.otherItems, items) };
}

/** Merges other items into the state. A setting among them that is later than the one here takes effect. */
export function withMergedItems(state: State, added: readonly OtherItem[]): State {
  const otherItems = withOtherItems(state.otherItems, added);
  const changes = TRAVELLING.flatMap((name) => {
    const item = otherItems.get(settingId(name));
    const isNew = item?.kind === 'setting' && item !== state.otherItems.get(item.id);
    return isNew && item.value !== state.settings[name] ? [[name, item.value]] : [];
  });
  const settings =
    changes.length > 0
      ? parseSettings({ ...state.settings, ...Object.fromEntries(changes) })
      : state.settings;
  return { ...state, otherItems, settings };
}

/** Settings that were changed before they were items, or whose items were erased. They count as the oldest. */
export function unrecordedSettings({ settings, otherItems }: State, stored: readonly Item[]): Setting[] {
  const isRecorded = (id: string) => otherItems.has(id) || stored.some((item) => item.id === id);
  return TRAVELLING.filter(
    (name) => settings[name] !== DEFAULT_SETTINGS[name] && !isRecorded(settingId(name)),
  ).map((name) => itemOf(settings, name, 0));
}
