import { boardLink, SORTED, WIN_6729 } from '../support/boards';
import { expect, test } from '../support/table';

test('a whole game by keyboard', async ({ table, page }) => {
  await table.open();
  await table.keys('Tab', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Space');
  await expect(table.card('AS')).toBeFocused();
  expect(await table.cards('hs')).toBe('AS');
  for (const [from, to] of WIN_6729.slice(1, -6)) {
    const isIntoSpace = /\d\d/.test(from + to) && (await table.cards(to)) === '';
    if (!isIntoSpace) await page.keyboard.type(from + to);
    else {
      // Typed notation would carry the whole run, so the arrows pick the one card.
      const walkTo = (column) => ['ArrowDown', 'Home', ...Array(column - 1).fill('ArrowRight'), 'Enter'];
      await table.keys(...walkTo(from), ...walkTo(to));
    }
  }
  await table.keys('f');
  await table.expectMoves(WIN_6729.length);
  await expect(table.dialog).toContainText('You won');
  await table.keys('Escape', 'Control+z');
  await table.expectMoves(WIN_6729.length - 6);
  await expect(table.button('Finish')).toBeVisible();
});

test('a stray key costs nothing', async ({ table }) => {
  await table.open('#deal=6729&moves=2h+8h');
  await table.keys('r', 'y', 'Control+Shift+Z', 'n', 'Enter');
  await expect(table.dialog).toBeHidden();
  await expect(table.plate('table')).toHaveText('Table 6729');
  await table.expectMoves(2);
  await table.keys('?', 'z');
  await expect(table.dialog).toContainText('Undo');
  await table.expectMoves(2);
});

test('Escape cancels a drag', async ({ table, page }) => {
  await table.open();
  await table.hold('9D', await table.centre(table.pile('a')));
  await table.keys('Escape');
  await page.mouse.up();
  await table.expectMoves(0);
});

for (const [during, link, first] of [
  ['the deal', '#deal=6729&moves=2h+8h+52', 'z'],
  ['Finish', boardLink(SORTED), 'f'],
]) {
  test(`40 quick undos and redos during ${during} strand no card`, async ({ table, page }) => {
    await table.open(link);
    const before = await table.picture();
    await page.goto('about:blank');
    await page.goto(process.env.GAME_URL + link);
    await table.root.waitFor();
    await page.keyboard.type(first + (first === 'z' ? 'yz' : 'zy').repeat(20) + (first === 'z' ? 'y' : 'z'), {
      delay: 20,
    });
    expect((await table.picture()).equals(before)).toBe(true);
    const top = (await table.cards('1')).slice(-2);
    await table.drag(top, 'd');
    expect(await table.cards('d')).toBe(top);
  });
}

test('a mistyped move neither asks for a hint nor puts the next move out of step', async ({
  table,
  page,
}) => {
  await table.open();
  await page.keyboard.type('dhd32hv28h');
  await expect(table.status).toHaveText('Two of spades home.');
  await table.expectMoves(2);
});

test('moves can be typed on a French or a Russian keyboard', async ({ table, page }) => {
  await table.open();
  const session = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ['é', 'Digit2'],
    ['р', 'KeyH'],
  ])
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  expect(await table.cards('hs')).toBe('AS');
});
