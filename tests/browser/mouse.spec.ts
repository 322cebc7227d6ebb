import { deal } from '../../src/engine/deal';
import { play } from '../../src/engine/move';
import { PILE_IDS } from '../../src/engine/pile';
import { isFinishable } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { boardLink, boardText, DEAD_END_MOVES, WIN_6729 } from '../support/boards';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('a whole game by mouse, through Finish to the next table', async ({ table }) => {
  await table.open();
  let position = deal(6729);
  for (const move of replay(position, WIN_6729).moves) {
    if (isFinishable(position)) break;
    expect(await table.button('Finish').count()).toBe(0);
    await table.drag(makeCard(move.card), PILE_IDS[move.to]);
    position = play(position, move);
  }
  await table.click(table.button('Finish'));
  await expect(table.root).toHaveAttribute('data-won');
  await table.rest();
  expect(await table.dialog.textContent()).toMatch(/You won.*\d:\d\d time\d+ moves/);
  await table.button('Next table').click();
  await table.expectMoves(0);
  await expect(table.page.locator('[data-card]')).toHaveCount(52);
});

test('taps send cards to their best places, without waiting for flights', async ({ table }) => {
  await table.open();
  for (const name of ['AS', '2S', '9D']) await table.click(table.card(name));
  expect([await table.cards('hs'), await table.cards('2')]).toEqual(['2S', '8S 6D 9H QH KS TC 9D']);
  await table.expectMoves(3);
});

/** Clicks on one spot at stated times, in seconds. */
async function clicks(table, { x, y }, ...times) {
  const session = await table.page.context().newCDPSession(table.page);
  const start = Date.now() / 1000;
  for (const seconds of times) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount: 1,
        timestamp: start + seconds,
      });
  }
}

test('a double or triple click moves one card, unless the next is safe to go home', async ({ table }) => {
  await table.open();
  // The browser blurs an event's time, so the presses stay just inside the 300 ms of a triple click.
  await clicks(table, await table.centre(table.card('9D')), 0, 0.295, 0.59);
  await table.expectMoves(1);
  await table.open(boardLink(boardText('3H KS 2H AH|KH QH JH TH 9H 8H 7H 6H 5H 4H||||||')));
  const { x, y } = await table.card('AH').boundingBox();
  await clicks(table, { x: x + 40, y: y + 5 }, 0, 0.2, 0.4);
  expect([await table.cards('hh'), await table.cards('1')]).toEqual(['2H', '3H KS']);
});

test('a right click sends the safe cards home as one turn, and a held one only shows a buried card', async ({
  table,
  page,
}) => {
  await table.open();
  const before = await table.picture();
  const queen = await table.centre(table.card('QH'));
  await page.mouse.move(queen.x, queen.y);
  await page.mouse.down({ button: 'right' });
  const pressedAt = await page.evaluate(() => performance.now());
  await expect.poll(async () => (await table.picture()).equals(before)).toBe(false);
  await page.waitForFunction((since) => performance.now() - since > 400, pressedAt);
  await page.mouse.up({ button: 'right' });
  await table.expectMoves(0);
  await page.mouse.click(200, 700, { button: 'right' });
  expect(await table.cards('hs')).toBe('2S');
  await table.keys('z');
  await table.expectMoves(0);
});

test('Windows habits: click and click, a double click for a cell, F2 and F3', async ({ table }) => {
  await table.open();
  await table.toggle('Windows habits');
  await clicks(table, await table.centre(table.card('KC')), 0, 0.2);
  expect([await table.cards('a'), await table.cards('hs')]).toEqual(['KC', '2S']);
  await table.click(table.pile('5').locator('[data-card]').first());
  await table.page.mouse.click((await table.centre(table.pile('2'))).x, 790);
  expect(await table.cards('2')).toMatch(/TC 9D$/);
  await clicks(table, await table.centre(table.pile('4').locator('[data-card]').first()), 2, 2.15, 2.4, 2.55);
  expect([await table.cards('b'), await table.cards('c')]).not.toContain('');
  await table.keys('F2');
  await expect(table.dialog).toContainText('Leave this table?');
  await table.keys('Escape', 'm');
  await table.expectScreen('lobby');
  await table.keys('F3');
  await expect(table.dialog).toContainText('Choose a table');
});

test('with Windows habits, a quick click picks up from the pile that the last one put a card on', async ({
  table,
}) => {
  await table.open();
  await table.toggle('Windows habits');
  await table.click(table.card('KC'));
  await clicks(table, await table.centre(table.pile('b')), 1, 1.25);
  expect(await table.cards('b')).toBe('KC');
  await expect(table.button('Clear selection')).toBeVisible();
});

test('Undo and Redo repeat while they are held', async ({ table, page }) => {
  await table.open(`#deal=6729&moves=${WIN_6729.slice(0, 20).join('+')}`);
  for (const [name, moves] of [
    ['Undo', 0],
    ['Redo', 20],
  ]) {
    await table.button(name).hover();
    await page.mouse.down();
    await table.expectMoves(moves);
    await page.mouse.up();
  }
});

test('an invalid drop says why and flies back', async ({ table }) => {
  await table.open();
  const before = await table.picture();
  await table.drag('9D', '3');
  await expect(table.status).toHaveText(
    'The nine of diamonds does not go on the six of hearts. Columns build down, in alternating colours.',
  );
  expect((await table.picture()).equals(before)).toBe(true);
});

test('a run that is too long stays, and the message says how many can move', async ({ table }) => {
  await table.open(boardLink(boardText('TD QH JS TH|KS|KD|KH|QD|JD|JH|', 'QS QC KC JC')));
  await table.drag('QH', '2');
  await expect(table.status).toContainText('Only 2 cards');
  await table.expectMoves(0);
});

test('a drop anywhere on the foundations finds its suit, and only a drag takes it back', async ({
  table,
}) => {
  await table.open();
  await table.drag('AS', 'hc');
  await table.click(table.card('AS'));
  expect(await table.cards('hs')).toBe('AS');
  await table.drag('AS', 'b');
  expect(await table.cards('b')).toBe('AS');
});

test('a buried card shows its face while it is pressed', async ({ table }) => {
  await table.open();
  const before = await table.picture();
  await table.hold('QH', await table.centre(table.card('QH')));
  await expect.poll(async () => (await table.picture()).equals(before)).toBe(false);
  await table.page.mouse.up();
  await expect.poll(async () => (await table.picture()).equals(before)).toBe(true);
});

test('with "tap selects", a tap selects and a second one moves', async ({ table }) => {
  await table.open();
  await table.toggle('Tap selects');
  await table.click(table.card('9D'));
  await table.click(table.button('Clear selection'));
  await expect(table.button('Clear selection')).toHaveCount(0);
  await table.click(table.card('AS'));
  await table.click(table.pile('c'));
  expect(await table.cards('c')).toBe('AS');
});

test('a dead end offers the way back', async ({ table }) => {
  await table.open(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`);
  await expect(table.status).toContainText('No legal move');
  await table.button('Undo').click();
  await expect(table.status).not.toContainText('No legal move');
  await table.button('Restart').click();
  await table.expectMoves(0);
});
