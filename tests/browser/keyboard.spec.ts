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
    await page.emulateMedia({ reducedMotion: 'no-preference' });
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

test('the table names its keys once one is used, and Shift+Enter plays a card or the hint', async ({
  table,
}) => {
  await table.open();
  await expect(table.status).not.toContainText('? lists the keys');
  await table.keys('Tab');
  await expect(table.status).toContainText('? lists the keys');
  await table.keys('ArrowRight', 'Shift+Enter');
  expect(await table.cards('hs')).toBe('AS');
  await table.keys('h');
  await expect(table.root).toHaveAttribute('data-hint');
  const source = (await table.root.getAttribute('data-hint'))[0];
  const before = await table.cards(source);
  await table.keys('Shift+Enter');
  await table.expectMoves(2);
  expect(await table.cards(source)).not.toBe(before);
});

test('the focus follows a typed pile, and never lands on a buried card of a new table', async ({
  table,
  page,
}) => {
  await table.open();
  await table.keys('Tab', '2');
  await expect(table.card('AS')).toBeFocused();
  await table.keys('Escape', 'F3');
  await table.dialog.getByRole('textbox').waitFor();
  await page.keyboard.type('1\n');
  await expect(table.plate('table')).toHaveText('Table 1');
  await expect(table.pile('6').locator('[data-card]').last()).toBeFocused();
});

test('in a sheet the arrows lead from control to control, and scroll its text at once', async ({ table }) => {
  await table.open();
  await table.keys('?');
  await table.dialog.waitFor();
  await table.keys('End');
  await expect(table.dialog.getByText('This list')).toBeInViewport();
  await table.keys('Escape', 'm');
  await table.press('Choose a game');
  await table.button('Easy').focus();
  await table.keys('ArrowRight', 'ArrowRight');
  await expect(table.button('Tough')).toBeFocused();
  await table.toTable();
  await table.keys('F4');
  await table.button('Earlier month').press('Enter');
  await table.keys('Tab', 'Enter');
  await expect(table.button('Later month')).toBeFocused();
  await table.keys('Tab');
  await expect(table.dialog.locator('[aria-current="date"]')).toBeFocused();
});

test('Escape goes back to the win or the book that a sheet belongs to', async ({ table }) => {
  await table.open();
  await table.play(WIN_6729);
  await table.keys('f');
  await table.button('Challenge a friend').press('Enter');
  await table.button('Copy the link').waitFor();
  await table.keys('Escape');
  await expect(table.button('Challenge a friend')).toBeFocused();
  for (const name of ['Club book', 'Devices', 'Erase…']) await table.button(name).press('Enter');
  await table.button('Erase everything').waitFor();
  await table.keys('Escape');
  await expect(table.button('Erase…')).toBeVisible();
  await table.keys('Escape');
  await table.expectScreen('victory');
});

test('an arrow in a sheet that has just opened finds its first control', async ({ table }) => {
  await table.open();
  await table.menu('Choose a game');
  await table.dialog.getByRole('heading', { name: 'Choose a game' }).waitFor();
  await table.keys('ArrowRight');
  await expect(table.dialog.locator('.body button').first()).toBeFocused();
});

test('the victory scene answers to F4 and F2, and Undo’s key does not reach the table under it', async ({
  table,
}) => {
  await table.open();
  await table.play(WIN_6729);
  await table.keys('f');
  await table.button('Next table').waitFor();
  await table.keys('z', 'F4');
  await expect(table.dialog).toContainText('1 Played1 Won');
  await table.toTable();
  await expect(table.root).toHaveAttribute('data-won');
  await table.keys('z', 'y');
  await table.button('Next table').waitFor();
  await table.keys('F2');
  await table.expectMoves(0);
  await expect(table.dialog).toBeHidden();
});

test('Shift+Enter presses no button, and a mouse hides the focus ring until the next key', async ({
  table,
}) => {
  await table.open();
  await table.keys('2', 'h');
  await table.button('Undo').press('Shift+Enter');
  await table.expectMoves(1);
  await table.keys('ArrowRight');
  const focused = table.root.locator('[data-card]:focus');
  await expect(focused).toHaveCSS('outline-style', 'solid');
  await table.click(table.card('2S'));
  await table.expectMoves(2);
  await expect(focused).toHaveCSS('outline-style', 'none');
  await table.keys('ArrowRight');
  await expect(focused).toHaveCSS('outline-style', 'solid');
});

test('in a review, Up and Down stay in the list that has the focus', async ({ table, page }) => {
  await table.open('#deal=6729&moves=2h+8h+52&review');
  const step = page.locator('[aria-current="step"]');
  await step.press('ArrowUp');
  await table.expectMoves(2);
  await expect(step).toBeFocused();
  await expect(page.locator('.summary[aria-busy="false"]')).toBeAttached();
  const options = page.locator('[data-option]');
  await options.first().press('ArrowDown');
  await expect(options.nth(1)).toBeFocused();
});

test('a doubled or a held Enter on Finish leaves the victory scene standing', async ({ table, page }) => {
  await table.open();
  await table.play(WIN_6729);
  const session = await page.context().newCDPSession(page);
  // Stated times, so that the gap between the presses does not depend on the machine.
  const start = Date.now() / 1000;
  const enter = (after, autoRepeat) =>
    session.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 13,
      timestamp: start + after,
      autoRepeat,
    });
  await table.button('Finish').focus();
  await enter(0, false);
  await expect(table.button('Next table')).toBeFocused();
  await enter(0.15, false);
  await enter(0.9, true);
  await table.keys('F4');
  await table.expectScreen('book');
  await table.toTable();
  await expect(table.root).toHaveAttribute('data-won');
});

test('the focus is kept when the guide begins and when a sheet’s code comes', async ({ table, page }) => {
  await table.open('');
  await table.action('guide').press('Enter');
  await expect(page.locator('[data-pile] :focus, [data-pile]:focus')).toHaveCount(1);
  await table.open('#screen=book');
  await page.getByRole('button', { name: /^Bring/ }).press('Enter');
  await page.getByLabel('Games played').waitFor();
  await expect(table.dialog.locator(':focus')).toHaveCount(1);
});

test('a question is described by what it asks, and the list leaves out keys that are off', async ({
  table,
  page,
}) => {
  await table.open();
  await table.play(['1a']);
  await table.keys('n');
  await expect(table.dialog).toHaveAccessibleDescription(/loss/);
  await table.open('#screen=settings');
  await page.getByLabel('Single-letter keys').press('Space');
  await table.press('Keys');
  await expect(table.dialog.locator('kbd').getByText('Ctrl+Z', { exact: true })).toBeVisible();
  await expect(table.dialog.locator('kbd').getByText(/^[A-Z]$/)).toHaveCount(0);
});
