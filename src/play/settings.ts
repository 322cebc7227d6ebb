import { BACK_IDS, type BackId } from '../club/backs';

export const SPEEDS = { slow: 0.65, normal: 1, fast: 1.8 } as const;

export interface Settings {
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
  readonly fourColours: boolean;
  readonly tapSelects: boolean;
  readonly sendsSafeHome: boolean;
  readonly letterKeys: boolean;
  readonly hidesClock: boolean;
  readonly speed: keyof typeof SPEEDS;
  /** Deals a shuffled deck without asking the solver first. */
  readonly allowsUnchecked: boolean;
  readonly back: BackId;
  readonly showsOutlook: boolean;
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly volume: number;
}

export const DEFAULT_SETTINGS: Settings = {
  largeCards: false,
  leftHanded: false,
  fourColours: false,
  tapSelects: false,
  sendsSafeHome: false,
  letterKeys: true,
  hidesClock: false,
  speed: 'normal',
  allowsUnchecked: false,
  back: 'house',
  showsOutlook: false,
  sound: true,
  volume: 0.7,
};

function isValid(name: string, value: unknown): boolean {
  if (name === 'speed') return typeof value === 'string' && Object.hasOwn(SPEEDS, value);
  if (name === 'back') return BACK_IDS.some((back) => back === value);
  if (name === 'volume') return typeof value === 'number' && value >= 0 && value <= 1;
  return Object.hasOwn(DEFAULT_SETTINGS, name) && typeof value === 'boolean';
}

/** Takes each stored setting that makes sense, and the default for the rest. */
export const parseSettings = (stored: object): Settings => ({
  ...DEFAULT_SETTINGS,
  ...Object.fromEntries(Object.entries(stored).filter(([name, value]) => isValid(name, value))),
});
