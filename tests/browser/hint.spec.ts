import { DEAD_END_MOVES } from '../support/boards';
import { countWhileIdle, installCounters } from '../support/counters';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('hints played by real taps win a hard table', async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open('#deal=2&mode=hard');
  await expect(table.pile('d')).toHaveCount(0);
  for (let step = 0; (await table.button('Finish').count()) === 0; step++) {
    await table.keys('h');
    const [, name] = (await table.status.filter({ hasText: 'Hint: ' }).textContent()).match(
      /Hint: (\w+ of \w+)/,
    );
    // Every other tap lands to one side, or two in one place would be a double click.
    await page.getByRole('button', { name }).click({ position: { x: 20 + 20 * (step % 2), y: 10 } });
    await table.expectMoves(step + 1);
  }
  await table.keys('f');
  await expect(table.root).toHaveAttribute('data-won');
});

test('the thread is drawn, rests, follows a resize and goes with the next move', async ({ table, page }) => {
  await page.addInitScript(installCounters);
  await table.open();
  await table.button('Hint').click();
  await expect(table.root).toHaveAttribute('data-hint', '2h');
  await table.click(table.card('AS'));
  await expect(table.root).not.toHaveAttribute('data-hint');
  const bare = await table.picture();
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-hint', '8h');
  await expect.poll(() => countWhileIdle(table)).toMatchObject({ frames: 0, draws: 0 });
  const threaded = await table.picture();
  expect(threaded.equals(bare)).toBe(false);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await table.pile('8').boundingBox()).x).toBeLessThan(390);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(async () => (await table.picture()).equals(threaded)).toBe(true);
});

test('a second press shows the plan, whose goal holds while it is followed', async ({ table, page }) => {
  const plan = page.getByRole('region', { name: 'The plan: ace of hearts home' });
  await table.open('#deal=617');
  await table.button('Hint').click();
  await expect(table.root).toHaveAttribute('data-plan', '83 8a 83 81 8b 8h');
  await expect(plan).toHaveCount(0);
  await table.keys('h');
  await expect(plan.getByRole('listitem')).toHaveCount(6);
  await expect(page.locator('.annotations')).toHaveText('123');
  await table.click(table.card('QH'));
  await expect(plan.getByRole('listitem').first()).toContainText('Uncovers the jack of spades');
  await expect(table.root).toHaveAttribute('data-goal', 'AH');
  await table.keys('1', 'a');
  await expect(table.root).not.toHaveAttribute('data-plan');
});

test('a loss is explained only when asked, and Rewind offers the moves that keep the win', async ({
  table,
  page,
}) => {
  const frozen = page.locator('[data-card][data-frozen]');
  await table.open('#deal=617&moves=83+8a+83+81+8b+8h+b8+2b+3c+27+2d+53');
  await expect(table.root).toHaveAttribute('data-outlook', 'lost');
  await expect(frozen).toHaveCount(0);
  await table.keys('h');
  await expect(page.getByRole('region', { name: 'Lost' })).toContainText(
    'The ace of clubs can never be freed',
  );
  await expect(table.card('3C')).toHaveAccessibleName('Three of clubs, can never move');
  await expect(table.card('5H')).not.toHaveAttribute('data-frozen');
  await table.click(table.button('Rewind'));
  await expect(page.getByRole('button', { name: 'keeps the win' })).toHaveCount(3);
  await expect(frozen).toHaveCount(0);
  await expect(page.locator('.advice b')).toContainText('would lose the game');
  await table.button('Jack of spades onto the queen of hearts keeps the win.').click();
  await table.expectMoves(12);
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
});

test('a verdict does not replace a dead end', async ({ table }) => {
  await table.open(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`);
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-outlook', 'lost');
  await expect(table.status).toContainText('No legal move');
});

/** Par is the last thing asked of a fresh table, so a fault planted now first meets the next move's question. */
async function idleWorker(table) {
  await table.open();
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
  await expect(table.plate('tag')).toContainText(/par\s\d+/);
  return table.page.workers()[0];
}

test('a dead worker is replaced', async ({ table }) => {
  const worker = await idleWorker(table);
  await worker.evaluate(() => self.close());
  await table.keys('1', 'a', 'h');
  await table.expectMoves(1);
  await expect(table.root).toHaveAttribute('data-hint', '2h');
});

test('a solver that throws says so, and does not pass for unsure', async ({ table }) => {
  const worker = await idleWorker(table);
  await worker.evaluate(() => {
    Int32Array.prototype.fill = Uint8Array.prototype.fill = () => {
      throw new Error('planted');
    };
  });
  await table.keys('1', 'a');
  await expect(table.status).toContainText('The solver failed with an error');
  await expect(table.root).not.toHaveAttribute('data-outlook');
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-hint', '2h');
});

test('one worker both checks a shuffle and gives hints', async ({ table, page }) => {
  await table.open('#mode=shuffle');
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-hint');
  expect(page.workers()).toHaveLength(1);
});
