import { serveFolder } from '../support/serve-game';
import { expect, test } from '../support/table';

test.use({ serviceWorkers: 'allow' });

const whenCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit it plays, hints, sounds and poses a puzzle with the server gone', async ({
  table,
  page,
}) => {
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
  await page.goto(`${server.url}#puzzle=7`);
  await expect(table.root).toHaveAttribute('data-puzzle', 'open');
});

test('the offline cache answers the licences with themselves, and any query with the game', async ({
  table,
  page,
}) => {
  await table.open();
  await whenCached(page);
  await table.menu('Settings');
  const [notices] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Code licences' }).click(),
  ]);
  await expect(notices.locator('body')).toContainText('GreenSock');
  expect((await page.goto(`${process.env.GAME_URL}?from=a-friend`)).fromServiceWorker()).toBe(true);
  await table.rest();
});

test('the page sets itself a strict Content-Security-Policy', async ({ table, page }) => {
  await table.open();
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
    'content',
    /^default-src 'self'(?!.*unsafe)/,
  );
});
