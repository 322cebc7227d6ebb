import { mkdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { ENGINES } from '../../scripts/engines.mjs';
import { deal } from '../../src/engine/deal';
import { replay } from '../../src/formats/notation';
import { boardLink, SORTED, WIN_6729 } from '../support/boards';
import { startFirefox } from '../support/engines/firefox';
import { Player } from '../support/engines/player';
import { startWebKit } from '../support/engines/webkit';
import { screenshotOf } from '../support/screenshots';
import { serveFolder } from '../support/serve-game';
import { startServer } from '../support/serving';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  sit: async ({}, use, { outputDir }) => {
    let player;
    mkdirSync(outputDir, { recursive: true });
    await use(async (engine, preferences = {}) => {
      const path = ENGINES[engine].find();
      base.skip(!path && !process.env.CI, `${engine} is not installed.`);
      const downloads = { 'browser.download.folderList': 2, 'browser.download.dir': outputDir };
      player = new Player(
        await (engine === 'Firefox'
          ? startFirefox(path, { ...downloads, ...preferences })
          : startWebKit(path, outputDir)),
      );
      return player;
    });
    await player?.browser.quit();
    expect(player?.faults ?? []).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  relay: async ({}, use, info) => {
    const server = await startServer(['--data', info.outputPath('relay')]);
    await use(server);
    await server.stop();
  },
});

test.describe.configure({ timeout: 300_000 });

/** A win as it is typed. Without a count, the keys would carry a whole run into an empty column. */
const KEYS = WIN_6729.map((word, step) => {
  const { piles } = replay(deal(6729), WIN_6729.slice(0, step)).after;
  return /^\d\d$/.test(word) && piles[word[1] - 1].length === 0 ? `${word}v1` : word;
});

/** No driver shows a download, so the file is caught as the page hands it over. */
function catchDownloads() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    window.download = blob;
    return createObjectURL(blob);
  };
}

for (const engine of Object.keys(ENGINES)) {
  test(`${engine} deals, plays, hints, reloads, wins, exports, imports, plays and reads a screenshot offline, and links`, async ({
    sit,
    relay,
  }, info) => {
    const player = await sit(engine);
    const server = await serveFolder('dist');
    const { browser } = player;
    await browser.visit(`${server.url}#deal=6729`);
    await player.rest();

    await player.clicks('[data-card="AS"]');
    await player.sees('[data-pile="hs"] [data-card="AS"]');
    await player.follows('Hint');
    await player.sees('[data-hint="8h"][data-outlook="winnable"]');
    await player.drags('2S', 'hs');
    await player.sees('[data-pile="hs"] [data-card="2S"]');

    // WebKit never installs a service worker whose page left while registering it.
    await expect.poll(() => browser.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await browser.reload();
    await player.sees('[data-pile="hs"] [data-card="2S"]');
    await browser.type(KEYS.slice(2).join(''));
    await player.sees('dialog', 'You won');

    await player.follows('Next table');
    await player.rest();
    await browser.evaluate(catchDownloads);
    await player.follows('Menu', 'Club book', 'Devices');
    await player.clicks('.minor', 'Export');
    await player.sees('[role="alert"]', 'Exported 1 game.');
    const file = info.outputPath('book.json');
    writeFileSync(file, await browser.evaluate(() => window.download.text()));

    server.close();
    await browser.visit('about:blank');
    await browser.visit(`${server.url}#deal=617`);
    await player.sees('[data-plate="table"]', '617');
    await player.follows('Hint');
    await player.sees('[data-hint]');
    const picture = info.outputPath('table.png');
    writeFileSync(picture, screenshotOf(deal(24_618)).encodeSync('png'));
    await browser.visit(`${server.url}#screen=set-up`);
    await player.sees('[data-screen="set-up"]');
    await browser.upload('[type="file"]', picture);
    await player.sees('[data-reading="read"]', 'This is table 24618.');

    // Another port is another site, with an empty book.
    await browser.visit(relay.url.href);
    await player.follows('Menu', 'Club book', 'Devices');
    await player.sees('dialog', 'The book holds 0 games');
    await browser.upload('[type="file"]', file);
    await player.sees('[role="alert"]', 'Imported 1 game.');
    await player.sees('dialog', 'The book holds 1 game');

    await player.follows('Link my devices');
    await player.sees('[data-link-code]');
    await player.sees('[data-sync="synced"]');
    const code = await browser.evaluate(() => document.querySelector('[data-link-code]').textContent);
    // So is another name.
    await browser.visit(`http://localhost:${relay.url.port}/#link=${code.replaceAll(' ', '')}`);
    await player.follows('Link this device');
    await player.sees('dialog', 'The book holds 1 game');
  });
}

test('Firefox with cookies blocked plays on', async ({ sit }) => {
  const player = await sit('Firefox', { 'network.cookie.cookieBehavior': 2 });
  await player.browser.visit(process.env.GAME_URL + boardLink(SORTED));
  await player.sees('[role="status"]', 'storage is full or denied');
  await player.follows('Finish');
  await player.sees('dialog', 'You won');
});
