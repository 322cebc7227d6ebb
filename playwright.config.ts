import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/serve-game.ts',
  fullyParallel: true,
  // A test often waits for a frame or a timer, so one more than two cores keeps both busy.
  workers: 3,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Filling the offline cache in every test would take a fifth of the run.
  use: {
    actionTimeout: 40_000,
    serviceWorkers: 'block',
    // Drawing flights without a GPU is slow, so only the tests that are about them ask for motion.
    contextOptions: { reducedMotion: 'reduce' },
    viewport: { width: 1280, height: 800 },
    launchOptions: launchOptions(),
  },
});
