import { appendFileSync, cpSync } from 'node:fs';
import { serveFolder } from '../support/serve-game';
import { expect, test } from '../support/table';

const whenCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit it plays, hints and sounds with the server gone', async ({ table, page }) => {
  const server = await serveFolder('dist');
  await page.goto(server.url);
  await whenCached(page);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  server.close();
  await session.send('Network.clearBrowserCache');
  await page.goto('about:blank');
  await page.goto(`${server.url}#deal=6729`);
  await table.rest();
  const sounds = page.waitForResponse(/\.wav$/);
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-hint', '2h');
  expect((await sounds).ok()).toBe(true);
});

test('an update waits, and leaves the game alone', async ({ table, page }, { outputDir }) => {
  cpSync('dist', outputDir, { recursive: true });
  const server = await serveFolder(outputDir);
  await page.goto(`${server.url}#deal=6729&moves=2h`);
  await whenCached(page);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  appendFileSync(`${outputDir}/sw.js`, '\n// A later release.');

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await table.keys('8', 'h');
  await table.expectMoves(2);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  server.close();
});

test('the page sets itself a strict Content-Security-Policy', async ({ table, page }) => {
  await table.open();
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
    'content',
    /^default-src 'self'(?!.*unsafe)/,
  );
});
