import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { WIN_6729 } from '../support/boards';
import { asFile, bookFile, sampleRecord } from '../support/records';
import { expect, Table, test } from '../support/table';

const FIXTURE = 'tests/fixtures/book-1.json';

test('export, erase and import give the same book, and a second import adds nothing', async ({ table }) => {
  await table.open();
  await table.play(['2h']);
  await table.menu('Club book', 'Devices');
  await table.import(FIXTURE, 'Imported 6 games');
  const book = await table.export();
  for (const name of ['Erase…', 'Keep it', 'Erase…', 'Erase everything']) await table.button(name).click();
  await expect(table.status).toContainText('erased');
  await table.page.reload();
  await table.menu('Club book', 'Devices');
  await expect(table.dialog).toContainText('holds 0 games');
  await table.import(asFile(JSON.stringify(book)), 'Imported 7 games');
  await table.import(asFile(`\uFEFF${JSON.stringify(book)}`), 'Nothing new');
  expect(await table.export()).toEqual(book);
});

test('a wrong file names its fault and changes nothing, and text from a file stays text', async ({
  table,
  page,
}, info) => {
  const huge = info.outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 500_000_001);
  await table.open();
  await table.menu('Club book', 'Devices');
  await table.import(asFile(readFileSync(FIXTURE).subarray(0, 1500)), 'cut off');
  await table.import(huge, 'over 500 MB');
  await expect(table.dialog).toContainText('holds 0 games');
  const markup = '"><img src=x>';
  await table.import(
    asFile(bookFile([sampleRecord(1, { id: markup }), sampleRecord(2, { turns: markup })])),
    'Set aside 1',
  );
  await table.button('Game log').click();
  await expect(table.dialog.getByRole('row')).toHaveCount(2);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the log sorts, shows the moves, resumes and retries', async ({ table }) => {
  await table.open('#deal=1');
  await table.menu('Club book', 'Devices');
  await table.import(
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
  await expect(table.dialog).toContainText(/WonClean.*A new card back Saffron/);
  await expect(page.locator('html')).toHaveAttribute('data-kept');
  await page.getByRole('button', { name: 'Use it Saffron' }).click();
  await table.open('#deal=6729');
  await table.keys('p', '2', 'h');
  await table.expectMoves(0);
  expect((await table.picture()).equals(house)).toBe(false);
  await table.keys('p', '2', 'h', 'n');
  await expect(table.dialog).toContainText('ends your streak of 1 win');
});

test('a hidden tab and a computer’s sleep leave the time alone', async ({ table, page }) => {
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
  await page.clock.runFor('02:00');
  await expect(table.plate('time')).toHaveText(/^2:\d\d/);
  await page.clock.fastForward('08:00:00');
  await page.clock.runFor('01:00');
  await expect(table.plate('time')).toHaveText(/^3:\d\d/);
});

test('the win sheet and the book agree, after a spare move and after Restart', async ({ table }) => {
  await table.open();
  await table.play(WIN_6729);
  await table.keys('4', 'a', 'f');
  await expect(table.dialog).toContainText(/94 moves.*WonClean/);
  await table.expectMoves(94);
  await table.keys('Escape', 'r');
  await expect(table.plate('time')).toHaveText('0:00');
  await table.play(['2h']);
  await expect(table.plate('time')).toHaveText('0:01');
  await table.play(WIN_6729.slice(1));
  await table.keys('f');
  await expect(table.dialog).toContainText('2 wins in a row');
  await expect(table.dialog).toContainText('WonClean');
  await table.keys('Escape');
  await table.menu('Club book', 'Game log');
  await expect(table.dialog.getByRole('row')).toContainText([
    'Date',
    /Won clean0:\d\d94/,
    /Won clean0:\d\d94/,
  ]);
});

test('the file input outlives a redraw of the book under an open picker', async ({
  table,
  page,
  context,
}) => {
  await table.open('#deal=1');
  await table.menu('Club book', 'Devices');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), table.button('Import').click()]);
  const other = new Table(await context.newPage());
  await other.open();
  await other.play(WIN_6729);
  await expect(table.dialog).toContainText('holds 1 game');
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);
  await picker.setFiles(FIXTURE);
  await expect(table.dialog.getByRole('alert')).toContainText('Imported 6 games');
});

test('in private play, Import and Erase say that they reach only this visit', async ({ table }) => {
  await table.open('#private');
  await table.menu('Club book', 'Devices');
  await table.import(FIXTURE, /Imported 6 games.*only for this visit/);
  await table.button('Erase…').click();
  await table.button('Erase everything').click();
  await expect(table.status).toContainText('The club book that this browser keeps is as it was');
});

const SAFARI =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

for (const [browser, userAgent, warnings] of [
  ['Safari', SAFARI, [3]],
  ['Chromium', undefined, []],
]) {
  test.describe(`in ${browser}`, () => {
    test.use({ userAgent });
    test(`the warning that storage may be erased comes ${warnings.length} time(s)`, async ({ table }) => {
      const warnedAfter = [];
      for (const games of [1, 2, 3, 4]) {
        await table.open(`#deal=${games}`);
        await table.keys('1', 'a', 'n');
        await table.button('Deal a new game').press('Enter');
        await table.expectMoves(0);
        if (await table.dialog.filter({ hasText: /seven days.*Add to Home Screen/ }).isVisible()) {
          warnedAfter.push(games);
          expect((await table.export()).games).toHaveLength(3);
          await table.reload();
        }
      }
      expect(warnedAfter).toEqual(warnings);
    });
  });
}

test('on a short phone, choosing a day of the calendar brings its games into view', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 560 });
  await table.open('#screen=book');
  const games = table.dialog.getByRole('button', { name: /^Evening table/ });
  const first = table.dialog.locator('.calendar button').first();
  await first.evaluate((day) => day.scrollIntoView({ block: 'end' }));
  await expect(games).not.toBeInViewport();
  await first.press('Enter');
  await expect(games).toBeInViewport({ ratio: 0.9 });
});
