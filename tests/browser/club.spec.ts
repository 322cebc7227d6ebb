import { readFileSync } from 'node:fs';
import { expectNoViolations } from '../support/axe';
import { boardLink, SORTED, WIN_6729 } from '../support/boards';
import { asFile } from '../support/records';
import { expect, Table, test } from '../support/table';

async function win(table) {
  await table.play(WIN_6729);
  await table.keys('f');
  await expect(table.dialog).toContainText('Well played');
}

async function onAnotherDevice(browser) {
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  return new Table(await context.newPage());
}

test('a grade is dealt from the lobby, told with its par, and kept by New game', async ({ table }) => {
  await table.open('#deal=1&mode=hard');
  await table.keys('F3');
  await expect(table.dialog.getByRole('checkbox')).not.toBeChecked();
  await table.keys('Escape');
  await table.menu('Choose a game', 'Expert');
  await expect(table.plate('tag')).toContainText(/Expert · par\s\d+/);
  await table.action('new-game').click();
  await expect(table.root).toHaveAttribute('data-grade', 'expert');
  await table.button('Grade and par').click();
  await expect(table.dialog).toContainText('Par is the number of moves');
  await table.open('#screen=new-game');
  await expect(table.dialog.getByRole('button', { name: 'Expert' })).toHaveAttribute('aria-current', 'true');
});

test('the lobby’s evening table turns at midnight, and New game says that it is put aside', async ({
  table,
  page,
}) => {
  await page.clock.install({ time: new Date(2026, 11, 25, 23, 58) });
  await table.open();
  await table.menu();
  await expect(table.dialog).toContainText('Today’s deal for everyone');
  await page.clock.fastForward('03:00');
  await table.press('Evening table');
  await expect(table.plate('table')).toHaveText('Evening 26 Dec');
  await table.keys('1', 'a', 'n');
  await expect(table.status).toContainText('Evening 26 Dec is put aside');
});

test('a history is brought in, moves the Tour on, and can be corrected and removed', async ({
  table,
  page,
}) => {
  await table.open();
  await table.menu('Club book', 'Bring it');
  await table.dialog.getByLabel('Games won').fill('4,120');
  await table.dialog.locator('input[name="list"]').setInputFiles({
    name: 'wins.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(
      '\ufeffMy games\r\nTable;Notes\r\n1-6728;done\r\n6729;later\r\n6730;done\r\n7000;done',
      'utf16le',
    ),
  });
  // No reader can know what “done” means, so the player is asked.
  await table.dialog.locator('[name="result-column"]').selectOption('Notes');
  await expect(table.dialog).not.toHaveAttribute('data-tables');
  await table.dialog.getByRole('checkbox', { name: 'done' }).check();
  await table.dialog.getByRole('row', { name: '7000' }).getByRole('checkbox').uncheck();
  await expect(page.locator('[data-screen="history"]')).toHaveAttribute('data-tables', '1-6728, 6730');
  await expect(table.dialog).toContainText('6,729 tables: 1-6728, 6730.');
  await table.press('Keep it');
  await expect(table.dialog).toContainText('4,120 Played');
  await table.toTable();
  await table.reload();
  await table.open('#mode=tour');
  await expect(table.plate('table')).toHaveText('Table 6729');
  await win(table);
  await table.press('Next table');
  await expect(table.plate('table')).toHaveText('Table 6731');
  await table.menu('The Tour');
  await expect(table.dialog).toContainText('6,730 of 32,000 won');
  await table.dialog.getByRole('button', { name: 'Table 6731: Unplayed' }).focus();
  await table.keys('ArrowDown', 'ArrowRight', 'Enter');
  await expect(table.plate('table')).toHaveText('Table 6742');
  await table.menu('The Tour', '11982 The one', 'Open it as practice');
  await expect(table.status).toContainText('cannot be won');
  await table.menu('Club book', 'Game log');
  const [log] = await Promise.all([page.waitForEvent('download'), table.press('Save as CSV')]);
  expect(readFileSync(await log.path(), 'utf8')).toContain(',6729,classic,freecell,4,won,');
  await table.press('Devices');
  expect((await table.export()).extras).toMatchObject([{ kind: 'carried', won: 4120 }]);
  await table.press('Correct', 'Remove it', 'Remove it for good');
  await expect(table.dialog).toContainText('1 Played');
});

test('a game goes on on another device, counts there, and comes back as one game', async ({
  table,
  browser,
}) => {
  await table.open();
  await table.play(WIN_6729.slice(0, 9));
  await table.menu('This game', 'Share', 'Continue on another device');
  await expect(table.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  const other = await onAnotherDevice(browser);
  await other.open(await table.fragment());
  await other.expectMoves(9);
  await other.play(WIN_6729.slice(9));
  await other.menu('Club book', 'Devices');
  const book = await other.export();
  await other.page.close();
  await table.toTable();
  await table.keys('n');
  await expect(table.status).toContainText('Table 6729 is put aside');
  await table.menu('Club book', 'Devices');
  await table.import(asFile(JSON.stringify(book)), 'Imported 1 game');
  await expect(table.dialog).toContainText('The book holds 1 game, none in progress');
});

test('Night follows the system, Claret must be earned, and axe finds nothing in any room', async ({
  table,
  page,
}) => {
  const root = page.locator('html');
  await table.open();
  await table.toggle('Night follows the system');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-room', 'night');
  await page.emulateMedia({ colorScheme: 'light' });
  await table.menu('Settings');
  await table.press('Claret library');
  await expect(root).toHaveAttribute('data-room', 'green');
  for (const room of ['Night room', 'Linen room']) {
    await table.press(room);
    await expectNoViolations(page);
  }
});

test.describe('in motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the bouncing cards come to rest, and leave no trail behind', async ({ table, page }) => {
    await page.addInitScript(() =>
      localStorage.setItem('freecell.settings', '{"cascade":"bounce","speed":"fast"}'),
    );
    await table.open(boardLink(SORTED));
    await table.keys('f');
    await table.dialog.waitFor();
    await table.keys('Escape');
    await page.evaluate(() => document.activeElement.blur());
    const after = await table.picture();
    await table.reload();
    expect((await table.picture()).equals(after)).toBe(true);
  });

  test('their trail stays where they have been, while they bounce', async ({ table, page }) => {
    await page.setViewportSize({ width: 390, height: 600 });
    await page.addInitScript(() => localStorage.setItem('freecell.settings', '{"cascade":"bounce"}'));
    await page.clock.install();
    await table.open(boardLink(SORTED));
    await page.locator('#root:not([data-undressed])').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await table.keys('f');
    /** Which points of a line across the bare felt are covered, after so much more time. */
    const coveredAfter = async (ms) => {
      await page.clock.fastForward(ms);
      await page.clock.runFor(100);
      return page.locator('#root > canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 440, 390, 1);
        return Array.from({ length: 390 }, (_, x) => x).filter((x) => data[4 * x + 3] === 255);
      });
    };
    const early = await coveredAfter(3000);
    const late = await coveredAfter(3000);
    expect(early.length).toBeGreaterThan(50);
    expect(early.filter((x) => !late.includes(x)).length).toBeLessThan(10);
  });
});
