import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../../tests/support/serve-game';
import { Table } from '../../tests/support/table';
import { launchOptions } from '../chromium.mjs';

/** An isolated page's clock ticks in 5 µs steps, not 100. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves the built game and starts Chromium. `use` gets a way to sit down in a fresh profile. */
export async function withGame(use, { webgl = false } = {}) {
  const server = await serveFolder('dist', { headers: FINE_TIMERS, compresses: true });
  process.env.GAME_URL = server.url;
  const browser = await chromium.launch(launchOptions({ webgl }));
  const sit = async (options = {}) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, ...options });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (value) => value');
    return new Table(await context.newPage());
  };
  try {
    return await use(sit, browser);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Builds and serves the bare Pixi scene. `use` gets its address. */
export async function withBareScene(use) {
  const outDir = mkdtempSync(join(tmpdir(), 'bare-'));
  await build({
    configFile: false,
    root: 'scripts/bench/bare',
    base: './',
    logLevel: 'error',
    build: { outDir },
  });
  const server = await serveFolder(outDir, { headers: FINE_TIMERS, compresses: true });
  try {
    return await use(server.url);
  } finally {
    server.close();
    rmSync(outDir, { recursive: true });
  }
}
