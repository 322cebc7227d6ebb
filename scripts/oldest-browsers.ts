/** The oldest release of each browser that docs/browsers.md promises, by its name in MDN's data. */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 };

/** The same, as the build names them. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_', '') + version,
);
