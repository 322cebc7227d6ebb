import version1 from '../fixtures/storage-1.json' with { type: 'json' };
import { WIN_6729 } from '../support/boards';
import { sampleRecord, storageOfVersion1 } from '../support/records';
import { readStorage, writeStorage } from '../support/stored';
import { expect, Table, test } from '../support/table';

async function openOver(table, stored) {
  await table.standBy();
  await table.page.evaluate(writeStorage, stored);
  await table.open('');
}

test('real storage of version 1 opens whole, with its table, its games put aside and its settings', async ({
  table,
  page,
}) => {
  await openOver(table, version1);
  await table.expectMoves(10);
  await table.menu('Put aside');
  await expect(table.dialog.getByRole('button', { name: /^Resume/ })).toHaveCount(3);
  await table.keys('Escape');
  await table.button('Settings').click();
  await expect(table.dialog.getByLabel('Four-colour deck')).toBeChecked();
  await expect.poll(async () => (await page.evaluate(readStorage)).stores.games.entries).toEqual([]);
  await table.toTable();
  await table.reload();
  await table.menu('Club book', 'Devices');
  const timeless = ({ elapsed: _elapsed, version: _version, ...game }) => game;
  const { games, setAside } = await table.export();
  expect(games).toMatchObject(version1.book.games.map(timeless));
  expect(setAside).toEqual(version1.book.setAside);
});

test('unreadable records are set aside, and newer ones left alone', async ({ table, page }) => {
  const local = { 'freecell.game.torn': '{"vers', 'freecell.unsaved.later': '{"version":4}' };
  await openOver(table, {
    ...storageOfVersion1([sampleRecord(1), { id: 'torn' }, { id: 'later', version: 4 }]),
    local,
  });
  await table.menu('Club book', 'Devices');
  await expect(table.dialog).toContainText(/holds 1 game,.*3 records that this version cannot read/);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect([stored['freecell.unsaved.later'], Object.values(stored).includes('{"vers')]).toEqual([
    '{"version":4}',
    true,
  ]);
});

test('an old tab that holds the database does not hold up the table, and the book comes when it lets go', async ({
  table,
  context,
}) => {
  const old = new Table(await context.newPage());
  await old.standBy();
  await old.page.evaluate(writeStorage, storageOfVersion1([sampleRecord(1)]));
  await old.page.evaluate(async () => {
    window.held = indexedDB.open('freecell');
    await new Promise((resolve) => window.held.addEventListener('success', resolve));
  });
  await table.open();
  await table.play(WIN_6729);
  await old.page.close();
  await table.expectRecord(2, 2);
});

for (const [fragment, plate] of [
  ['#mode=tour', 'Table 1'],
  ['#mode=puzzle', /^Puzzle/],
]) {
  test(`${fragment} shows its table while another tab blocks the database`, async ({ table, context }) => {
    const old = new Table(await context.newPage());
    await old.standBy();
    await old.page.evaluate(async () => {
      window.held = indexedDB.open('freecell');
      await new Promise((resolve) => window.held.addEventListener('success', resolve));
    });
    await table.open(fragment);
    await expect(table.plate('table')).toHaveText(plate);
  });

  test(`${fragment} shows its table where the database is denied`, async ({ table, page }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('denied', 'SecurityError');
      };
    });
    await table.open(fragment);
    await expect(table.plate('table')).toHaveText(plate);
  });
}
