import { DEAD_END_MOVES, WIN_6729 } from '../support/boards';
import { installCounters } from '../support/counters';
import { expect, test } from '../support/table';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const NEARLY_WON = `#deal=6729&moves=${WIN_6729.slice(0, -6).join('+')}`;

test('the lamp is unlit until tapped, costs no frame, is remembered, and leads to Rewind', async ({
  table,
  page,
}) => {
  const lamp = page.getByRole('button', { name: 'Outlook' });
  const draws = () =>
    page.evaluate(
      () =>
        new Promise((done) =>
          requestAnimationFrame(() => requestAnimationFrame(() => done(window.counts.draws))),
        ),
    );
  await page.addInitScript(installCounters);
  await table.open('#deal=1');
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
  await expect(lamp).toHaveText('Outlook');
  await lamp.click();
  await expect(table.dialog).toContainText(/not a clean win.*stays on/);
  const before = await draws();
  await table.press('Turn it on');
  await expect(lamp).toHaveText('Winnable');
  expect(await draws()).toBe(before);
  await page.reload();
  await table.rest();
  await table.play(DEAD_END_MOVES);
  await expect(lamp).toHaveText('Lost');
  await table.click(table.button('Rewind'));
  await expect(table.status).toContainText('six of hearts to cell D');
  await expect(lamp).toHaveText('Winnable');
  await table.button('Redo').click();
  await table.expectMoves(4);
});

test('a win shows par, and its review steps, plays, shows a key move and plays on', async ({
  table,
  page,
}) => {
  await table.open(NEARLY_WON);
  await table.keys('f');
  await expect(table.dialog).toContainText(/94 moves\d\d par/);
  await table.button('Review').click();
  await table.expectMoves(0);
  await table.button('Step forward').click();
  await table.keys('ArrowRight');
  expect(await table.cards('hs')).toBe('2S');
  await table.button('Play').click();
  await table.expectMoves(4);
  await table.button('Pause').click();
  await page.getByRole('slider', { name: 'Move' }).fill('94');
  expect(await table.cards('hs')).toBe('KS');
  await expect(table.button('Play on from here')).toBeDisabled();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    'After move 81, the cards had only to go home',
    {
      timeout: 90_000,
    },
  );
  await table.button('Previous key move').click();
  await expect(table.root).toHaveAttribute('data-hint');
  const [, move] = (await table.status.textContent()).match(/Move (\d+) (?:added|was the only)/);
  await table.button('Play on from here').click();
  await table.keys('z');
  await table.expectMoves(move - 2);
});

test('Watch the solution plays the line, and stops at a touch', async ({ table }) => {
  await table.open();
  await table.keys('h');
  await table.button('Watch the solution').click();
  await expect(table.plate('moves')).not.toHaveText(/^[01] /);
  await table.click(table.pile('hc'));
  await expect(table.button('Stop')).toHaveCount(0);
  const moves = await table.plate('moves').textContent();
  await expect(table.plate('time')).toHaveText(/0:0[5-9]|0:[1-5]\d/);
  await expect(table.plate('moves')).toHaveText(moves);
});

test('Watch the solution asks before it risks a counted game, and only then is the finish the solver’s', async ({
  table,
}) => {
  await table.open();
  await table.play(WIN_6729.slice(0, 78));
  await table.keys('h');
  await table.button('Watch the solution').click();
  await expect(table.dialog).toContainText('counts as a loss');
  await table.expectMoves(78);
  await table.button('Let it play').click();
  await expect(table.dialog).toContainText('The solver finished');
});

test('a pasted win that is only redone was not finished by the solver', async ({ table }) => {
  await table.open(`#deal=6729&moves=${WIN_6729.join('+')}`);
  await table.keys('z', 'y');
  await expect(table.dialog.getByRole('heading')).toHaveText('All the cards are home');
});

test('a shared replay opens over another game and leaves it alone', async ({ table, page }) => {
  await table.open('#deal=6729&moves=2h+8h+52');
  await table.menu('This game', 'Share', 'Link to the replay');
  await expect(table.dialog.getByRole('alert')).toContainText('copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${process.env.GAME_URL}#deal=6729&moves=2h+8h+52&replay`);
  await table.open('#deal=1&moves=1a');
  await page.goto(link);
  await table.expectMoves(3);
  await table.keys('Escape');
  await expect(table.plate('table')).toHaveText('Table 1');
  await expect(page.locator('[data-table] :focus')).toHaveCount(1);
});

test('without a clipboard, the text is shown for copying by hand', async ({ table, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await table.open();
  await table.menu('This game', 'Share');
  await table.press('Board as text');
  await expect(table.dialog.getByRole('textbox')).toHaveValue(/^Foundations: H-0/);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
  test('a link goes to the share sheet', async ({ table, page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => document.documentElement.setAttribute('data-shared', url);
    });
    await table.open();
    await table.menu('This game', 'Share', 'Link to the table');
    await expect(page.locator('html')).toHaveAttribute('data-shared', /#deal=6729$/);
  });
});

test('a pasted solution is watched, and a wrong one keeps its text', async ({ table }) => {
  const text = table.dialog.getByRole('textbox');
  await table.open('#deal=1');
  await table.menu('Choose a game', 'From another app', 'Paste text or a link');
  await text.fill('#6729\n2h 1h');
  await table.button('Watch').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Move 2, “1h”, is illegal');
  await expect(text).toHaveValue('#6729\n2h 1h');
  await text.fill(`#6729\n${WIN_6729.join(' ')}`);
  await table.button('Watch').click();
  await expect(table.card('2S').and(table.pile('hs').locator('*'))).toBeVisible();
});

test('a first visit offers the guide, which survives a reload and can be left', async ({ table, page }) => {
  await table.open('');
  await table.reload();
  await table.action('veteran').click();
  await expect(table.dialog.getByRole('checkbox', { checked: false })).toHaveCount(2);
  await table.dialog.getByLabel('Windows habits').check();
  await expect(table.dialog.getByLabel('Send safe cards home')).toBeChecked();
  await table.press('Bring your history');
  await table.expectScreen('history');
  await table.keys('Escape');
  await expect(table.page.locator('.welcomes')).toHaveAttribute('inert');
  await table.dialog.getByLabel('Windows habits').press('Space');
  await table.press('Play');
  await table.action('guide').click();
  await expect(table.plate('tag')).toHaveText(/Lesson$/);
  for (const [name, next] of [
    ['AS', 'two of spades'],
    ['2S', 'red nine'],
    ['9D', 'free cell'],
  ]) {
    await table.click(table.card(name));
    await expect(table.status).toContainText(next);
  }
  await page.reload();
  await expect(table.root).toHaveAttribute('data-hint', '3a');
  await table.button('Leave the guide').click();
  await expect(table.root).not.toHaveAttribute('data-hint');
  await table.keys('n');
  await table.button('Deal a new game').click();
  await table.expectMoves(0);
  await expect(table.action('guide')).toBeHidden();
});

test('a newcomer gets an easy table and the aim, the rule behind a refusal, and the guide again after Undo', async ({
  table,
}) => {
  await table.open('');
  await expect(table.plate('tag')).toContainText('Easy');
  await expect(table.status).toContainText('Send every card home');
  await table.open();
  await table.keys('1', '3');
  await expect(table.status).toContainText('Columns build down, in alternating colours.');
  await table.keys('2', 'h');
  await expect(table.action('guide')).toBeHidden();
  await table.keys('z');
  await table.action('guide').press('Enter');
  await table.keys('1', 'a');
  await expect(table.status).toContainText('Undo returns to the guide.');
  await table.keys('n');
  await table.button('Deal a new game').press('Enter');
  await expect(table.plate('table')).not.toHaveText('Table 6729');
  await expect(table.root).toHaveAttribute('data-grade', 'easy');
});
