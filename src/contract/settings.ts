import * as v from 'valibot';
import { BACK_IDS } from '../book/backs';
import { CASCADES, FACES, ROOMS } from './looks';

export const SPEEDS = { slow: 0.65, normal: 1, fast: 1.8 } as const;
export const SPEED_NAMES = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

const flag = (byDefault: boolean) => v.fallback(v.boolean(), byDefault);

/** Each stored setting that makes sense is taken, and the rest have their default. */
const SettingsSchema = v.object({
  largeCards: flag(false),
  leftHanded: flag(false),
  /** Upright, the table lies as near the thumb as its tallest column allows. */
  liesLow: flag(false),
  fourColours: flag(false),
  tapSelects: flag(false),
  sendsSafeHome: flag(false),
  /** A double click sends a card to a cell. */
  windowsHabits: flag(false),
  lightsNextCards: flag(false),
  shadesBuried: flag(false),
  hidesNarration: flag(true),
  letterKeys: flag(true),
  hidesClock: flag(false),
  hidesRace: flag(false),
  speed: v.fallback(v.picklist(SPEED_NAMES), 'normal'),
  /** Deals a shuffled deck without asking the solver first. */
  allowsUnchecked: flag(false),
  back: v.fallback(v.picklist(BACK_IDS), 'house'),
  room: v.fallback(v.picklist(ROOMS), 'green'),
  /** The night room, while the system is dark. */
  followsSystem: flag(false),
  face: v.fallback(v.picklist(FACES), 'house'),
  cascade: v.fallback(v.picklist(['any', ...CASCADES]), 'any'),
  /** Goes into the challenges that the player sends. */
  name: v.fallback(v.string(), ''),
  /** A language's code, or none to follow the browser. */
  language: v.fallback(v.string(), ''),
  showsOutlook: flag(false),
  sound: flag(true),
  vibrates: flag(true),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const parseSettings = (stored: object): Settings => v.parse(SettingsSchema, stored);

export const DEFAULT_SETTINGS = parseSettings({});

/** These belong to a screen or a speaker, so linked devices do not share them. */
export const OF_THE_DEVICE: readonly (keyof Settings)[] = [
  'largeCards',
  'liesLow',
  'sound',
  'volume',
  'vibrates',
];

/** A change with all that it implies. Windows habits are a set, and need a tap to select. */
export function withImplied(change: Partial<Settings>): Partial<Settings> {
  const { windowsHabits, tapSelects } = change;
  if (windowsHabits !== undefined)
    return { tapSelects: windowsHabits, sendsSafeHome: windowsHabits, ...change };
  return tapSelects === false ? { windowsHabits: false, ...change } : change;
}
