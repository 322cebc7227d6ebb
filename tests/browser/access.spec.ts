import { expectNoViolations, findViolations } from '../support/axe';
import { boardLink, SORTED } from '../support/boards';
import { test as withRelay } from '../support/club';
import { FRIENDS_WALK } from '../support/friends-walk';
import { PRESSES, pressWith } from '../support/screen-readers';
import { expect, test } from '../support/table';

test('axe finds nothing on the table, or in the sheets that play opens', async ({ table, page }) => {
  await table.open('#deal=6729&moves=2h');
  for (const [keys, screen] of [
    [['5'], null],
    [['?'], 'keys'],
    [['Escape', 'n'], 'leave'],
    [['Escape', 'o'], 'outlook'],
  ]) {
    await table.keys(...keys);
    await table.expectScreen(screen);
    await expectNoViolations(page);
  }
  await table.open(boardLink(SORTED));
  await table.button('Finish').click();
  await table.expectScreen('victory');
  await expectNoViolations(page);

  // Axe stays in the page, and must still see what has changed since it last looked.
  await table.button('Next table').evaluate((button) => button.replaceChildren());
  expect((await findViolations(page)).join()).toContain('button-name');
});

/** The buttons that lead on from the lobby, and what is there once all of the screen has come. */
const FROM_LOBBY = [
  [[], '[data-screen="lobby"] button'],
  [['Settings', 'Keys'], '[data-screen="keys"] kbd'],
  [['Learn'], '[data-screen="learn"] .body button'],
  [['Learn', 'Play lesson 1'], '.goal'],
  [['Puzzles'], '[data-screen="puzzles"] .body button'],
  [['Settings'], '[data-screen="settings"] select'],
  [['Choose a game'], '[data-screen="new-game"] .body button'],
  [['Choose a game', 'Fewer cells'], '[data-screen="cells"] .body button'],
  [['This game'], '[data-screen="this-game"] .body button'],
  [['This game', 'Share', 'Continue on'], '[data-screen="hand-over"] button:text("Copy the link")'],
  [['The Tour'], '[data-page="tour"] canvas'],
  [['Club book', 'Bring it'], '[data-screen="history"] textarea'],
  [['This game', 'Share'], '[data-screen="share"] .body button'],
  [['Choose a game', 'From another app', 'Paste text or a link'], '[data-screen="paste"] textarea'],
  [['This game', 'Review'], '.summary[aria-busy="false"]'],
  [['This game', 'Bookmarks'], '[data-screen="bookmarks"] input'],
  [['Choose a game', 'Table number'], '[data-screen="number"] input'],
  [['Club book'], '[data-screen="book"] [aria-current="date"]'],
  [['Club book', 'Progress'], '.habit-card[aria-busy="false"]'],
  [['Club book', 'Game log', 'Table 6729'], '[data-page="log"] button:text("Retry")'],
  [['Club book', 'Devices'], '[data-screen="devices"] input[name="book"]'],
  [['Club book', 'Devices', 'Erase'], '[data-screen="erase"] .actions button'],
];

test('axe finds nothing on any screen that the lobby leads to', async ({ table, page }) => {
  test.slow();
  await table.open('#deal=6729&moves=2h');
  for (const [path, content] of FROM_LOBBY) {
    await test.step(path.join(' > '), async () => {
      await table.keys('m');
      await table.press(...path);
      await page.locator(content).first().waitFor({ state: 'attached' });
      await expectNoViolations(page);
      // One level for each button, and the lobby. At the table, Escape does nothing.
      await table.keys(...Array(path.length + 1).fill('Escape'));
      await table.expectScreen(null);
    });
  }
});

withRelay('axe finds nothing on the screens of linked devices', async ({ club }) => {
  const table = await club.device();
  await table.open('#screen=devices');
  for (const [path, content] of [
    [[], 'Link my devices'],
    [['I have a code'], 'The code from your other device'],
    [['Not now', 'Link my devices'], 'Keep this code'],
    [['Done'], 'Up to date'],
    [['Desktop'], 'Its name'],
    [['Close', 'Lost a device?'], 'Change the code?'],
  ]) {
    await table.press(...path);
    await expect(table.dialog).toContainText(content);
    await expectNoViolations(table.page);
  }
});

withRelay('axe finds nothing on the screens about friends', async ({ club }) => {
  const table = await club.device();
  for (const [name, open] of Object.entries(FRIENDS_WALK))
    await withRelay.step(name, () => open(table).then(() => expectNoViolations(table.page)));
});

test('a screen reader hears whole piles, moves, refusals and hints, and plays by its own clicks', async ({
  table,
  page,
}) => {
  await table.open();
  await expect(table.pile('5')).toHaveAccessibleName(
    /^Column 5: jack of hearts, eight of diamonds, .*nine of diamonds$/,
  );
  const press = (locator) => locator.evaluate((element) => element.click());
  await press(table.card('AS'));
  await expect(table.status).toHaveText('Ace of spades in hand. It can go to a cell or its foundation.');
  await press(
    page.getByRole('group', { name: 'Spades foundation' }).getByRole('button', { name: 'Empty, legal move' }),
  );
  await expect(table.status).toHaveText('Ace of spades home.');
  await press(table.card('QH'));
  await expect(table.status).toHaveText('The queen of hearts is buried. Move the cards on it first.');
  await press(table.button('Hint'));
  await expect(table.status).toContainText('Hint: two of spades home.');
});

for (const [browser, events] of Object.entries(PRESSES)) {
  test(`a screen reader’s press in ${browser} picks a card up, puts it down, and works the buttons`, async ({
    table,
  }) => {
    const press = pressWith(events);
    await table.open();
    await press(table.card('AS'));
    await expect(table.status).toContainText('Ace of spades in hand.');
    await press(table.pile('c').getByRole('button'));
    expect(await table.cards('c')).toBe('AS');
    await press(table.button('Undo'));
    await table.expectMoves(0);
    await press(table.button('Menu'));
    await press(table.button('Close'));
    await expect(table.dialog).toBeHidden();
    await table.click(table.card('AS'));
    expect(await table.cards('hs')).toBe('AS');
  });
}

test('in greyscale, a covered card of the four-colour deck shows its family', async ({ table, page }) => {
  await table.open();
  await table.toggle('Four-colour deck');
  const picture = (await table.picture().then(() => page.screenshot())).toString('base64');
  const greys = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
    brush.filter = 'grayscale(1)';
    brush.drawImage(image, 0, 0);
    return [...document.querySelectorAll('[data-card]:not(:last-child)')].map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const reds = brush.getImageData(x, y, width, height).data.filter((_, index) => index % 4 === 0);
      return { suit: card.dataset.card[1], grey: reds.reduce((sum, each) => sum + each, 0) / reds.length };
    });
  }, picture);
  const of = (suits) => greys.filter(({ suit }) => suits.includes(suit)).map(({ grey }) => grey);
  expect(Math.min(...of('DH')) - Math.max(...of('CS'))).toBeGreaterThan(60);
});

test('the focus survives a move, a sheet, and the end of the button that held it', async ({
  table,
  page,
}) => {
  await table.open();
  await table.card('AS').focus();
  await table.keys('2', 'h', '?', 'Escape');
  await expect(table.card('TC')).toBeFocused();
  await table.keys('Enter');
  await table.button('Clear selection').press('Enter');
  await expect(page.locator('[data-card]:focus-visible')).toHaveCount(1);
});

test('with reduced motion nothing flies, and the moved card is marked for a moment', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.keys('2', 'h');
  expect(await table.root.getAttribute('data-moving')).toBeNull();
  await page.clock.runFor(800);
  const marked = await table.picture();
  await page.clock.runFor(400);
  expect((await table.picture()).equals(marked)).toBe(false);
});
