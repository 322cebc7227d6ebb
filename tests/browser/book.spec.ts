import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { WIN_6729 } from '../support/boards';
import { bookFile, sampleRecord } from '../support/records';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const FIXTURE = 'tests/fixtures/book-1.json';
const asFile = (text) => ({ name: 'book.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function importing(table, file, answer) {
  await table.dialog.locator('[type="file"]').setInputFiles(file);
  await expect(table.dialog.getByRole('alert')).toContainText(answer);
}

async function exported({ page, button }) {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  const book = JSON.parse(readFileSync(await download.path(), 'utf8'));
  return { ...book, games: book.games.sort((a, b) => a.id.localeCompare(b.id)) };
}

test('export, erase and import give the same book, and a second import adds nothing', async ({ table }) => {
  await table.open();
  await table.play(['2h']);
  await table.menu('Club book', 'Export and import');
  await importing(table, FIXTURE, 'Imported 6 games');
  const book = await exported(table);
  await table.button('Erase…').click();
  await table.button('Erase everything').click();
  await expect(table.status).toContainText('erased');
  await table.page.reload();
  await table.menu('Club book', 'Export and import');
  await expect(table.dialog).toContainText('holds 0 games');
  await importing(table, asFile(JSON.stringify(book)), 'Imported 7 games');
  await importing(table, asFile(`\uFEFF${JSON.stringify(book)}`), 'Nothing new');
  expect(await exported(table)).toEqual(book);
});

test('a wrong file names its fault and changes nothing, and text from a file stays text', async ({
  table,
  page,
}, info) => {
  const huge = info.outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 100_000_001);
  await table.open();
  await table.menu('Club book', 'Export and import');
  await importing(table, asFile(readFileSync(FIXTURE).subarray(0, 1500)), 'cut off');
  await importing(table, huge, 'over 100 MB');
  await expect(table.dialog).toContainText('holds 0 games');
  const markup = '"><img src=x>';
  await importing(
    table,
    asFile(bookFile([sampleRecord(1, { id: markup }), sampleRecord(2, { turns: markup })])),
    'Set aside 1',
  );
  await table.button('Game log').click();
  await expect(table.dialog.getByRole('row')).toHaveCount(2);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the log sorts, shows the moves, resumes and retries', async ({ table }) => {
  await table.open('#deal=1');
  await table.menu('Club book', 'Export and import');
  await importing(
    table,
    asFile(bookFile([sampleRecord(1, { outcome: 'lost', time: 9000 }), sampleRecord(2)])),
    'Imported',
  );
  for (const name of ['Game log', 'Time']) await table.button(name).click();
  await expect(table.dialog.getByRole('row').nth(1)).toContainText('Lost0:09');
  await table.button('Table 6729').first().click();
  await expect(table.dialog).toContainText('2h 8h 4a');
  await table.button('Resume as practice').click();
  await table.expectMoves(9);
  await table.menu('Club book', 'Game log', 'Table 6729', 'Retry');
  await table.button('Deal a new game').click();
  await table.expectMoves(0);
  await expect(table.plate('table')).toHaveText('Table 6729');
});

test('a first win earns a back, which then covers the cards in a pause, and starts a streak', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.documentElement.toggleAttribute('data-kept', true);
  });
  await table.open();
  await table.keys('p');
  const house = await table.picture();
  await table.keys('p');
  await table.play(WIN_6729);
  await table.keys('f');
  await expect(table.dialog).toContainText(/A clean win.*A new card back: Saffron/);
  await expect(page.locator('html')).toHaveAttribute('data-kept');
  await table.button('Use it').first().click();
  await table.open('#deal=6729');
  await table.keys('p', '2', 'h');
  await table.expectMoves(0);
  expect((await table.picture()).equals(house)).toBe(false);
  await table.keys('p', '2', 'h', 'n');
  await expect(table.dialog).toContainText('ends your streak of 1 win');
});

test('a hidden tab leaves the time alone', async ({ table, page }) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.clock.install();
  await table.open();
  await table.keys('2', 'h');
  await hide(true);
  await page.clock.fastForward('30:00');
  await hide(false);
  await page.clock.fastForward('02:00');
  await expect(table.plate('time')).toHaveText(/^2:\d\d/);
});
