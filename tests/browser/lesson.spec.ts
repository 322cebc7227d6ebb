import { expectNoViolations } from '../support/axe';
import { beginnersGame, bookOfGames } from '../support/played';
import { asFile } from '../support/records';
import { expect, test } from '../support/table';
import { wayToWin } from '../support/wins';

/** The twelfth move loses. */
const LOST = '#deal=617&moves=83+8a+83+81+8b+8h+b8+2b+3c+27+2d+53+26+28';

async function openLesson(table) {
  await table.open(LOST);
  await table.menu('This game', 'Review');
  const lesson = table.page.getByRole('region', { name: 'The turning point' });
  await lesson.waitFor();
  return lesson;
}

test('a lost game is taught, planned anew and tried again until the danger has passed', async ({
  table,
  page,
}) => {
  const lesson = await openLesson(table);
  await expect(lesson).toContainText(/After move 12, the game could no longer be won/);
  await expect(lesson.locator('.named-card').first()).toHaveText(/ of (clubs|diamonds|hearts|spades)$/);
  await expect(table.root).toHaveAttribute('data-chance', /^0\.\d+$/);
  await expectNoViolations(page);

  await table.button('A better plan').click();
  await expect(page.getByRole('row', { name: /Cells free/ })).toBeVisible();
  await expectNoViolations(page);

  await table.button('Try again from here').press('Enter');
  await expect(table.root).toHaveAttribute('data-trying', 'open');
  await expectNoViolations(page);
  await expect(async () => {
    await table.keys('h');
    await table.play([await page.locator('[data-hint]').getAttribute('data-hint', { timeout: 2000 })]);
    await expect(table.root).toHaveAttribute('data-trying', 'passed', { timeout: 200 });
  }).toPass({ intervals: [0] });

  await table.keys('Escape', 'Escape');
  await expect(table.root).not.toHaveAttribute('data-chance');
  await table.expectMoves(14);
});

test('ten games bring a rating, and the costliest habit leads to its practice', async ({ table, page }) => {
  const dateOf = (index) => Date.now() - (index + 1) * 60_000;
  const wins = Array.from({ length: 60 }, (_, index) => beginnersGame(100 + index, dateOf(index)))
    .filter(({ result }) => result.outcome === 'won')
    .slice(0, 9);
  // The beginner spoils a place at table 13, each time.
  const losses = [1, 2, 3].map((time) => beginnersGame(13, dateOf(time), { id: `loss${time}` }));
  const games = [...wins, ...losses];
  await table.open('#screen=progress');
  await expect(table.dialog).toContainText('10 more');
  await table.press('Devices');
  await table.import(asFile(bookOfGames(games)), 'Imported');
  await table.press('Progress');
  await expect(page.locator('.game-rating')).toHaveText(/^\d{3,4}/);
  await expect(table.dialog).toContainText('Taking away a place that another card needs');
  await table.button('Practise').click();
  await expect(table.root).toHaveAttribute('data-trying', 'open');
});

test('a rung of the Ladder has no help, outlives a reload, and leads to the next', async ({ table }) => {
  await table.open('#mode=ladder');
  await expect(table.root).toHaveAttribute('data-rung', '1');
  const [first, ...rest] = wayToWin(await table.deal());
  await table.play([first]);
  await table.keys('z', 'h');
  await table.reload();
  await table.expectMoves(1);
  await table.play(rest);
  await table.button('Finish').click();
  await table.button('Climb to rung 2').press('Enter');
  await expect(table.root).toHaveAttribute('data-rung', '2');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('Summary, Bookmarks and Share need no scrolling', async ({ table, page }) => {
    await openLesson(table);
    for (const name of ['Summary', 'Bookmarks', 'Share'])
      await expect(table.button(name)).toBeInViewport({ ratio: 1 });
    await table.button('Summary').tap();
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('decided at move 12');
    await table.button('Summary').tap();
    await table.button('A better plan').press('Enter');
    await table.button('Try again from here').press('Enter');
    await table.button('Summary').tap();
    // Another part of the lesson lowers the sheet for good.
    await table.keys('Escape');
    await table.button('A better plan').press('Enter');
    await table.button('Try again from here').press('Enter');
    await expect(table.button('Summary')).toHaveAttribute('aria-expanded', 'false');
  });
});
