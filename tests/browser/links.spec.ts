import { boardLink, TALLEST } from '../support/boards';
import { expect, test } from '../support/table';

test('a link is taken in and cleared, and its moves can be undone', async ({ table, page }) => {
  await table.open('#deal=6729&moves=2h+8h+52');
  expect(page.url()).toBe(process.env.GAME_URL);
  await table.button('Undo').click();
  await table.expectMoves(2);
});

test('a link over a game in progress puts it aside', async ({ table }) => {
  await table.open();
  await table.click(table.card('AS'));
  await table.open('#deal=1');
  await expect(table.plate('table')).toHaveText('Table 1');
  await table.menu();
  await table.button('Put aside (1)').waitFor();
  expect(await table.dialog.getByRole('button').count()).toBe(13);
  await table.press('Put aside', 'Resume Table 6729');
  expect(await table.cards('hs')).toBe('AS');
});

test('a bad link says what is wrong over a playable table, at the start and later', async ({ table }) => {
  for (const [fragment, cause] of [
    ['#deal=11982', '11982 cannot be won'],
    ['#deal=99999999999', '99999999999'],
    ['#deal=<b>7</b>', '<b>7</b>'],
    ['#deal=6729&moves=2h+13', '“13”'],
    [boardLink(TALLEST.replace('KD', 'KS')), 'KS (king of spades) appears twice'],
  ]) {
    await table.open(fragment);
    await expect(table.status).toContainText(cause);
    await table.keys('1', 'd');
    expect(await table.cards('d')).toHaveLength(2);
    await table.keys('z');
    // So one link that the dealer refuses, and one that cannot be read, each begin a page.
    if (fragment === '#deal=11982') await table.standBy();
  }
});

test('#screen= opens each screen under its public name, also over a linked table', async ({
  table,
  page,
}) => {
  await table.open('#deal=617&screen=lobby');
  await expect(table.plate('table')).toHaveText('Table 617');
  for (const name of ['lobby', 'new-game', 'settings', 'book', 'backup', 'history', 'paste', 'hand-over']) {
    await table.open(`#screen=${name}`);
    await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', name);
  }
  await expect(table.dialog).toContainText('No game is in progress');
  await table.keys('Escape');
  await expect(page.locator('[data-screen]')).toHaveCount(0);
});
