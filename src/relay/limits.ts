export const MEGABYTE = 1_000_000;

/** docs/hosting.md says what a lifelong player needs of each. Sizes are in bytes. */
export interface Limits {
  readonly fileSize: number;
  readonly boxSize: number;
  readonly boxFiles: number;
  /** Infinity is no limit, and the store is then never measured. */
  readonly storeSize: number;
  /** For each address. */
  readonly requestsPerMinute: number;
  readonly boxesPerDay: number;
}

export const DEFAULT_LIMITS: Limits = {
  fileSize: 2 * MEGABYTE,
  boxSize: 250 * MEGABYTE,
  boxFiles: 2000,
  storeSize: 10_000 * MEGABYTE,
  requestsPerMinute: 3000,
  boxesPerDay: 100,
};
