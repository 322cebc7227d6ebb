import { Finger } from '../support/finger';
import { expect, test } from '../support/table';

test.use({ viewport: { width: 390, height: 844 } });

test('Seahaven is dealt from the menu, won by its hints and keys, and has its own figures and rules', async ({
  table,
  page,
}) => {
  await table.open();
  await table.menu('Choose a game', 'Seahaven Towers');
  await expect(table.plate('table')).toHaveText(/^Seahaven \d+$/);
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');

  await table.open('#deal=88&game=seahaven');
  await expect(table.plate('table')).toHaveText('Seahaven 88');
  const typed = new Set();
  while (!(await table.button('Finish').isVisible())) {
    await table.keys('h');
    const hint = await page.locator('[data-hint]').getAttribute('data-hint');
    const keys = hint.replaceAll('10', '0');
    for (const key of keys) typed.add(key);
    await page.keyboard.type(keys);
  }
  expect([...typed]).toEqual(expect.arrayContaining(['9', '0']));
  await table.keys('f');
  await expect(table.dialog).toContainText('You won');
  await table.button('Next table').press('Enter');
  await expect(table.plate('table')).toHaveText(/^Seahaven (?!88$)/);

  await table.expectRecord(1, 1);
  await table.menu('Club book', 'Classic');
  await expect(table.dialog).toContainText('0 Played');
  await table.toTable();
  await table.menu('Learn', 'Rules of Seahaven Towers');
  await expect(table.dialog).toContainText('Only a king can fill an empty column');
});

test.describe('Eight Off', () => {
  test.use({ hasTouch: true });
  test('has a cell F that does not finish, takes a finger’s drag, and survives a reload', async ({
    table,
    page,
  }) => {
    await table.open('#deal=1&game=eight-off');
    await table.keys('1', 'f');
    expect(await table.cards('f')).toBe('6D');
    const finger = await Finger.on(page);
    const from = await table.centre(table.card('8S'));
    const to = await table.centre(table.pile('k'));
    await finger.down(from);
    await finger.move(to, 300);
    await finger.move(to, 100);
    await finger.send('touchEnd', [], 100);
    await expect(table.pile('k').locator('[data-card="8S"]')).toBeVisible();
    await table.reload();
    expect([await table.cards('f'), await table.cards('k')]).toEqual(['6D', '8S']);
  });
});

test('with no cells a table comes that can be won, and a lost one is refused for the next that can', async ({
  table,
}) => {
  await table.open('#cells=0');
  await expect(table.plate('table')).toHaveText(/^0-cell \d+$/);
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
  await expect(table.pile('a')).toHaveCount(0);

  await table.open('#deal=1&cells=1');
  await expect(table.status).toContainText('1-cell 1 cannot be won');
  await table.page.getByRole('button', { name: /^Play \d+$/ }).click();
  await expect(table.plate('table')).toHaveText(/^1-cell \d+$/);
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
});
