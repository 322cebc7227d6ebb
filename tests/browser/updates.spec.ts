import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { message } from '../../scripts/translation.mjs';
import { serveFolder } from '../support/serve-game';
import { test as base, expect, Table } from '../support/table';

/** A site of its own, and a way to put a release on it in which every script and language has another name. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, { outputDir }) => {
    cpSync('dist', outputDir, { recursive: true });
    const server = await serveFolder(outputDir);
    const renamed = (text) =>
      text
        .replace(/(?<=-[\w-]{8})\.js\b/g, '-next.js')
        .replace(/(?<=words-\w\w-)[\w-]{8}(?=\.json)/g, 'nextnext');
    const deploy = () => {
      for (const name of readdirSync(outputDir, { recursive: true }).filter((each) =>
        /\.(js|json|html)$/.test(each),
      )) {
        const path = `${outputDir}/${name}`;
        const text = renamed(readFileSync(path, 'utf8'));
        writeFileSync(path, name === 'sw.js' ? text.replace(/(?<="index.html",revision:")/, 'next') : text);
        renameSync(path, `${outputDir}/${renamed(name)}`);
      }
    };
    await use({ ...server, deploy });
    server.close();
  },
});

const isNextRelease = (page) => page.locator('script[src$="-next.js"]');

test.use({ serviceWorkers: 'allow' });

test('an update is offered between games, loses nothing, and leaves another tab’s game alone', async ({
  table,
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}#deal=6729&moves=2h`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const other = new Table(await context.newPage());
  await other.page.goto(`${site.url}#deal=1&moves=1a`);
  await other.expectMoves(1);

  site.deploy();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await table.keys('8', 'h');
  await table.expectMoves(2);
  await expect(table.button('Update')).toHaveCount(0);

  await page.goto(`${site.url}#deal=617`);
  await expect(table.status).toContainText('A new version of the game is ready.');
  await table.button('Update').click();
  await expect(isNextRelease(page)).toHaveCount(1);
  await expect(table.plate('table')).toHaveText('Table 617');
  await expect(table.button('Update')).toHaveCount(0);
  await table.menu('Put aside', 'Resume Table 6729');
  await table.expectMoves(2);

  await other.menu('Learn', 'Close');
  await expect(isNextRelease(other.page)).toHaveCount(0);
  await other.page.goto(`${site.url}#deal=2`);
  await other.button('Update').click();
  await expect(isNextRelease(other.page)).toHaveCount(1);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('a release that was installed unseen starts offline in German', async ({ page, context, site }) => {
    const cachedWords = (at) =>
      at.evaluate(async () => (await (await caches.open('language')).keys()).map(({ url }) => url).join());
    await page.goto(site.url);
    await expect.poll(() => cachedWords(page)).toContain('words-de');

    site.deploy();
    await page.evaluate(() => window.dispatchEvent(new Event('online')));
    const waiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
    await expect.poll(waiting).toBe('installed');
    site.close();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    await page.getByRole('button', { name: message('control-update', 'de') }).click();
    await expect(isNextRelease(page)).toHaveCount(1);
    await expect(page.locator('[data-action="new-game"]')).toHaveAccessibleName(message('control-new', 'de'));
    await expect.poll(() => cachedWords(page)).toMatch(/^[^,]*words-de-nextnext\.json$/);
  });
});

test.describe('with no offline cache', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen whose file a deployment has removed still opens', async ({ table, page, site }) => {
    await page.route(/screens-[\w-]{8}\.js/, (route) => route.fulfill({ status: 404 }));
    await page.goto(`${site.url}#deal=6729&moves=2h`);
    await table.rest();
    site.deploy();
    await table.button('Menu').click();
    await table.expectScreen('lobby');
    await expect(isNextRelease(page)).toHaveCount(1);
    await table.expectMoves(1);
  });
});
