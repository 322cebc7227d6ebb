import { message } from '../../scripts/translation.mjs';
import { serveFolder } from '../support/serve-game';
import { expect, test } from '../support/table';

const action = (page, name) => page.locator(`[data-action="${name}"]`);

function wordsFetchedBy(page) {
  const fetched = new Set();
  page.context().on('request', (request) => fetched.add(/words-\w\w|cyrillic/.exec(request.url())?.[0]));
  return () => [...fetched].filter(Boolean).sort();
}

test('Settings changes the language in mid-game, a link overrides it for a visit, and English fetches no other', async ({
  table,
  page,
}) => {
  const fetched = wordsFetchedBy(page);
  await table.open();
  await table.play(['2h']);
  await table.menu('Settings');
  expect(fetched()).toEqual([]);
  await table.dialog.getByLabel('Language').selectOption('de');
  await expect(table.dialog.getByRole('heading').first()).toHaveText(message('settings', 'de'));
  await table.toTable();
  await expect(action(page, 'undo')).toHaveAccessibleName(message('control-undo', 'de'));
  await expect(page.getByRole('application')).toHaveAccessibleName(message('twin-cards', 'de'));
  await expect(table.card('2S')).not.toHaveAccessibleName(/spades/);
  await expect(table.status).not.toContainText('spades');
  await table.open('#lang=ja-JP');
  await expect(page).toHaveTitle(message('game-name', 'ja'));
  await table.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(table.plate('moves')).toContainText('1');
  const later = await page.context().newPage();
  await later.goto(process.env.GAME_URL);
  await expect(later.locator('html')).toHaveAttribute('lang', 'de');
  expect(fetched()).toEqual(['words-de', 'words-ja']);
});

test('a language that did not come can be chosen again', async ({ table, page }) => {
  await page.route(/words-fr/, (route) => route.abort(), { times: 1 });
  await table.open('#screen=settings');
  const choice = table.dialog.getByLabel('Language');
  await choice.selectOption('fr');
  await expect(table.dialog.getByRole('alert')).toContainText('That language could not be fetched');
  await expect(choice).toHaveValue('en');
  await choice.selectOption('fr');
  await expect(table.dialog.getByRole('heading').first()).toHaveText(message('settings', 'fr'));
  await expect(table.dialog.getByRole('alert')).toBeEmpty();
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('a start that fails is explained in Russian', async ({ page }) => {
    await page.route(/start-.*\.js$/, (route) => route.abort());
    await page.goto(process.env.GAME_URL);
    await expect(page.getByRole('alert')).toHaveText(message('start-unfetched', 'ru'));
  });

  test.describe('with the offline cache', () => {
    test.use({ serviceWorkers: 'allow' });

    test('the game speaks Russian, and no other language, also with the server gone', async ({ page }) => {
      const server = await serveFolder('dist');
      const fetched = wordsFetchedBy(page);
      await page.goto(server.url);
      await expect
        .poll(() => page.evaluate(async () => (await (await caches.open('language')).keys()).length))
        .toBe(2);
      server.close();
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.reload();
      await expect(action(page, 'new-game')).toHaveAccessibleName(message('control-new', 'ru'));
      expect(fetched()).toEqual(['cyrillic', 'words-ru']);
    });
  });
});
