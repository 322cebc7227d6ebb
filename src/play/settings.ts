export interface Settings {
  readonly tapSelects: boolean;
  readonly letterKeys: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  tapSelects: false,
  letterKeys: true,
};
