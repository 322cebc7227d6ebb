import AxeBuilder from '@axe-core/playwright';
import { boardLink, SORTED } from '../support/boards';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('axe finds nothing on the table, or in the sheets that play opens', async ({ table, page }) => {
  await table.open('#deal=6729&moves=2h');
  for (const keys of [['5'], ['?'], ['Escape', 'n']]) {
    await table.keys(...keys);
    await expectNoViolations(page);
  }
  await table.open(boardLink(SORTED));
  await table.button('Finish').click();
  await expect(table.dialog).toBeVisible();
  await expectNoViolations(page);
});

for (const path of [
  [],
  ['Keys'],
  ['Rules and strategy'],
  ['Share'],
  ['Paste a game'],
  ['Review'],
  ['Table number'],
  ['Club book'],
  ['Club book', 'Game log', 'Table 6729'],
  ['Club book', 'Export and import'],
  ['Club book', 'Export and import', 'Erase'],
]) {
  test(`axe finds nothing in ${['Menu', ...path].join(' > ')}`, async ({ table, page }) => {
    await table.open('#deal=6729&moves=2h');
    await table.button('Menu').click();
    for (const name of path) await table.dialog.getByRole('button', { name }).click();
    await expectNoViolations(page);
  });
}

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
  await expect(table.status).toHaveText('The queen of hearts is buried.');
  await press(table.button('Hint'));
  await expect(table.status).toContainText('Hint: two of spades home.');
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
