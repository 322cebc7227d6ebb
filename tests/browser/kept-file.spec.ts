import { WIN_6729 } from '../support/boards';
import { asFile, sampleBook } from '../support/records';
import { expect, test } from '../support/table';

/** No test can work the system's picker, so the origin's private folder stands in for the player's. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
    window.keptFile = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('freecell-book.json', { create: true });
    // As after a restart of the browser, until the player allows it again.
    FileSystemHandle.prototype.queryPermission = async () => (sessionStorage.lapsed ? 'prompt' : 'granted');
    FileSystemHandle.prototype.requestPermission = async () => {
      sessionStorage.removeItem('lapsed');
      return 'granted';
    };
  }),
);

const textInFile = (page) =>
  page.evaluate(async () => {
    for (;;) {
      try {
        return await (await (await window.keptFile()).getFile()).text();
      } catch (error) {
        // The game may swap the file between our taking it and reading it.
        if (error.name !== 'NotReadableError') throw error;
      }
    }
  });
const gamesInFile = async (page) => JSON.parse(await textInFile(page)).games.length;

const putInFile = (page, text) =>
  page.evaluate(async (contents) => {
    const stream = await (await window.keptFile()).createWritable();
    await stream.write(contents);
    await stream.close();
  }, text);

async function keepFileWith(table, games) {
  await table.open('#deal=6729&screen=backup');
  await putInFile(table.page, sampleBook(games));
  await table.page.locator('[data-action="keep-file"]').click();
  await expect(table.dialog).toContainText(`The book holds ${games} games`);
  await expect(table.dialog).toContainText('The last backup was made on');
  await table.keys('Escape');
}

test('many games bring a reminder, a chosen file is kept up to date, and Erase spares it', async ({
  table,
  page,
}) => {
  await table.open('#deal=6729&screen=backup');
  await table.import(asFile(sampleBook(30)), 'Imported');
  await table.keys('Escape');
  await table.menu('Make a backup', 'Choose a folder');
  await expect(table.dialog).toContainText('The last backup was made on');
  await table.toTable();
  await table.play(WIN_6729);
  await expect.poll(() => gamesInFile(page)).toBe(31);
  await table.menu();
  await expect(table.button('Make a backup')).toHaveCount(0);

  await page.clock.install();
  for (const name of ['Club book', 'Devices', 'Erase…', 'Erase everything'])
    await table.dialog.getByRole('button', { name }).first().press('Enter');
  await expect(table.status).toContainText('erased');
  // Any write that Erase set off falls due now, and choosing the folder again waits for it.
  await page.clock.runFor(10_000);
  await table.menu('Club book', 'Devices');
  await expect(table.dialog).toContainText('The book holds 0 games');
  await table.button('Choose a folder…').press('Enter');
  await expect(table.dialog).toContainText('The book holds 31 games');
});

test('an empty browser takes up a backup, and clearing the site under the tab loses none of it', async ({
  table,
  page,
  context,
}) => {
  await keepFileWith(table, 200);
  await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await table.play(WIN_6729);
  await expect.poll(() => gamesInFile(page)).toBe(201);
  await table.reload();
  await table.open('#deal=1');
  await table.expectRecord(201, 201);
});

test('after a restart the table offers Resume, which writes what was played meanwhile', async ({
  table,
  page,
}) => {
  await keepFileWith(table, 2);
  await page.evaluate(() => sessionStorage.setItem('lapsed', 'true'));
  await table.reload();
  await expect(table.button('Resume backup')).toBeVisible();
  await table.play(WIN_6729);
  await table.keys('f');
  await table.dialog.getByRole('button', { name: 'Resume backup' }).press('Enter');
  await expect.poll(() => gamesInFile(page)).toBe(3);
  await expect(table.button('Resume backup')).toHaveCount(0);
});

test('a file that is no book is refused, and left as it was', async ({ table, page }) => {
  await table.open('#screen=backup');
  await putInFile(page, 'My shopping list');
  await page.locator('[data-action="keep-file"]').click();
  await expect(table.dialog.getByRole('alert')).toContainText('not a club book');
  expect(await textInFile(page)).toBe('My shopping list');
});
