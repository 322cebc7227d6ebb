import { expect, test } from '../support/table';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** The twelfth move loses. */
const MOVES = '83 8a 83 81 8b 8h b8 2b 3c 27 2d 53 26 28'.split(' ');
const VERDICTS_AFTER_11 = ['26 winnable', '53 lost', 'c3 winnable', 'd8 winnable'];
const after = (count) => `#deal=617&moves=${MOVES.slice(0, count).join('+')}`;
const option = (page, move) => page.locator(`[data-option="${move}"]`);
const verdicts = (page) =>
  page
    .locator('[data-option]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.option} ${dataset.verdict}`).sort());

test('every move has its verdict: pointing previews, a click plays, and the game beneath is untouched', async ({
  table,
  page,
}) => {
  await table.open('#deal=1&moves=1a');
  await table.open(`${after(11)}&review`);
  await table.expectMoves(11);
  await expect.poll(() => verdicts(page)).toEqual(VERDICTS_AFTER_11);
  await expect(option(page, '26')).toContainText(/wins in \d+/);
  await option(page, 'c3').hover();
  await expect(table.root).toHaveAttribute('data-hint', 'c3');
  await option(page, '53').hover();
  await expect(page.locator('.advice')).toContainText('After this, the ace of clubs can never be freed');
  await expect(page.locator('[data-frozen]')).toHaveCount(0);
  await option(page, '53').click();
  await expect(table.card('AC')).toHaveAttribute('data-frozen');
  await table.drag('5H', '6');
  await table.expectMoves(13);
  await expect(page.getByRole('listitem').filter({ hasText: 'Tried here' })).toContainText('Lost');
  await table.button('Close the review').click();
  await expect(table.plate('table')).toHaveText('Table 1');
  await table.expectMoves(1);
});

test('by keys alone: key moves, an option, and the summary', async ({ table, page }) => {
  await table.open(`${after(14)}&review`);
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    'decided at move 12, where 3 of 4 moves still won',
  );
  await expect(page.getByRole('button', { name: /^Move 12: .*Lost the game/ })).toBeVisible();
  await table.keys('PageUp');
  await table.expectMoves(11);
  await expect(table.status).toContainText('Move 12 lost the game');
  await option(page, 'd8').press('Enter');
  await expect(table.status).toContainText('Move 12, off the game’s line');
  await table.keys('Tab');
  await expect(page.locator('[data-option]:focus')).toHaveAttribute('data-previewed');
  await table.keys('Home');
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveAttribute('aria-valuetext', '0 of 14');
});

test('a named bookmark survives a reload, is jumped to, and stands in the list beside the undone try', async ({
  table,
  page,
}) => {
  await table.open('#deal=617');
  await table.play(MOVES.slice(0, 2));
  await table.keys('x');
  await table.dialog.getByRole('textbox').fill('<b>Safe</b>');
  await table.keys('Enter');
  await table.play(MOVES.slice(2, 4));
  await table.reload();
  await table.menu('This game', 'Bookmarks', 'Go to Move 2');
  await table.expectMoves(2);
  await table.keys('1', 'b');
  await table.menu('This game', 'Review');
  await expect(page.getByRole('button', { name: /^Move 2: / })).toContainText('<b>Safe</b>');
  const branch = page.getByRole('listitem').filter({ hasText: 'Tried and undone' });
  await expect(branch).toContainText('Winnable');
  await branch.getByRole('button').last().click();
  expect(await table.cards('8')).toMatch(/AH KH$/);
  await table.expectMoves(4);
});

test('Share in a review gives the whole game, or the step when that is asked for', async ({
  table,
  page,
}) => {
  const copied = async (way) => {
    await table.dialog.getByRole('button', { name: way }).click();
    await expect(table.dialog.getByRole('alert')).toContainText(way);
    return (await page.evaluate(() => navigator.clipboard.readText())).replace(/^[^#]*/, '');
  };
  await table.open(`${after(4)}&review`);
  await table.keys('ArrowLeft');
  await table.button('Share').click();
  expect([await copied('Link to the replay'), await copied('Link to this step')]).toEqual([
    `${after(4)}&replay`,
    `${after(3)}&review`,
  ]);
});

test('without a solver the board does not know, and it catches up when one starts', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.realWorker = Worker;
    delete window.Worker;
  });
  await table.open(`${after(14)}&review`);
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('it is not known');
  await page.evaluate(() => {
    window.Worker = window.realWorker;
  });
  await expect(summary).toContainText('decided at move 12');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
  test('one tap previews a move, a second plays it, and the sheet rises to show every move', async ({
    table,
    page,
  }) => {
    await table.open(`${after(11)}&review`);
    await expect.poll(() => verdicts(page)).toEqual(VERDICTS_AFTER_11);
    await option(page, 'c3').tap();
    await expect(table.root).toHaveAttribute('data-hint', 'c3');
    await table.expectMoves(11);
    await option(page, 'c3').tap();
    await table.expectMoves(12);
    await table.button('Moves').tap();
    await page.getByRole('button', { name: /^Move 2: / }).tap();
    await table.expectMoves(2);
  });
});
