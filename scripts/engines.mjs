// Finds Firefox and WebKit for the tests, or installs Debian's.
import { findOnPath, installWithApt } from './chromium.mjs';

export const ENGINES = {
  Firefox: {
    find: () => process.env.FIREFOX ?? findOnPath('firefox-esr') ?? findOnPath('firefox'),
    packages: ['firefox-esr'],
  },
  WebKit: {
    find: () => findOnPath('Xvfb') && findOnPath('WebKitWebDriver'),
    packages: ['webkit2gtk-driver', 'xvfb'],
  },
};

const missing = () => Object.keys(ENGINES).filter((name) => !ENGINES[name].find());

/** Says which engines the tests have to go without. */
export function reportMissing() {
  for (const name of missing()) {
    const packages = ENGINES[name].packages.join(' and ');
    console.error(`NOT RUN: the tests in ${name}, which is not installed. On Debian it needs ${packages}.`);
  }
}

/** In CI a missing engine is a failure. */
export function installEngines() {
  const packages = missing().flatMap((name) => ENGINES[name].packages);
  if (packages.length > 0) installWithApt(...packages);
  reportMissing();
  if (process.env.CI && missing().length > 0) process.exit(1);
}
