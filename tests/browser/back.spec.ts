import { WIN_6729 } from '../support/boards';
import { puzzle, solutionOf } from '../support/puzzles';
import { asFile, bookFile, sampleRecord } from '../support/records';
import { expect, test } from '../support/table';

/** The browser's own buttons. Playwright's would wait for a page to load. */
const back = (page) => page.evaluate(() => history.back());
const forward = (page) => page.evaluate(() => history.forward());
const board = (page) => page.getByRole('button', { name: 'Close the review' });

test('Back goes up one level at a time and leaves only from the table, and Forward and a reload keep the way', async ({
  table,
  page,
}) => {
  await table.standBy();
  await table.open();
  await table.menu('Club book', 'Devices', 'Bring it');
  await table.expectScreen('history');
  await table.keys('Escape');
  await table.expectScreen('devices');
  await table.reload();
  await table.expectScreen('devices');
  await forward(page);
  await table.expectScreen('history');
  for (const screen of ['devices', 'lobby', null]) {
    await back(page);
    await table.expectScreen(screen);
  }
  await forward(page);
  await table.expectScreen('lobby');
  await table.press('Choose a game');
  await table.button('Easy').press('Enter');
  await table.expectScreen(null);
  await table.historySettled();
  await page.goBack();
  await expect(page).toHaveURL(/icon-192/);
});

test('a lesson and a review close onto where they came from, and the log keeps its search and scroll', async ({
  table,
  page,
}) => {
  await table.open('#deal=617&screen=backup');
  await table.import(
    asFile(bookFile(Array.from({ length: 30 }, (_, index) => sampleRecord(index)))),
    'Imported',
  );
  await table.press('Game log');
  await table.dialog.getByRole('textbox').fill('6729');
  await table.dialog.getByRole('button', { name: 'Table 6729' }).nth(20).press('Enter');
  const review = table.button('Review');
  await review.scrollIntoViewIfNeeded();
  const scroll = () => table.dialog.locator('.body').evaluate(({ scrollTop }) => scrollTop);
  const before = await scroll();
  expect(before).toBeGreaterThan(100);
  await review.press('Enter');
  await expect(board(page)).toBeVisible();
  await table.keys('ArrowRight');
  await table.reload();
  await table.expectMoves(1);
  await back(page);
  await expect(table.dialog.getByRole('textbox')).toHaveValue('6729');
  await expect(review).toBeFocused();
  expect(await scroll()).toBe(before);

  await table.toTable();
  await table.menu('Learn', 'Lesson 1');
  await expect(table.root).toHaveAttribute('data-puzzle', 'open');
  await table.button('Leave the puzzle').press('Enter');
  await table.expectScreen('learn');
  await table.press('Close');
  await table.expectScreen('lobby');
});

test('Back leaves a linked puzzle for the game, and Forward finds it as it was', async ({ table, page }) => {
  await table.open('#deal=617');
  await table.open('#puzzle=318');
  await table.play(solutionOf(puzzle(318)).slice(0, 1));
  await back(page);
  await expect(table.plate('table')).toHaveText('Table 617');
  // The entry from before the link shows the same table.
  await back(page);
  await forward(page);
  await forward(page);
  await expect(table.root).toHaveAttribute('data-puzzle', 'open');
  await table.expectMoves(1);
});

test('a review of a win closes onto the victory scene, and a bad link closes no screen', async ({
  table,
  page,
}) => {
  await table.open();
  await table.play(WIN_6729);
  await table.keys('f');
  await table.press('Review');
  await expect(board(page)).toBeVisible();
  await table.keys('Escape');
  await table.expectScreen('victory');
  await table.historySettled();
  await table.open('#deal=0');
  await expect(table.dialog.getByRole('alert')).toContainText('“0”');
  await table.expectScreen('victory');
  await back(page);
  await table.expectScreen(null);
});

test('private play has a Back too, and leaving it is for good', async ({ table, page }) => {
  await table.open('#private');
  await table.menu('Settings');
  await back(page);
  await table.expectScreen('lobby');
  await expect(page).toHaveURL(/#private$/);
  await table.press('Settings', 'Leave private play');
  await expect(page).not.toHaveURL(/#private/);
  await table.rest();
  await table.expectScreen(null);
  await expect(table.plate('tag').getByText('Private')).toBeHidden();
});
