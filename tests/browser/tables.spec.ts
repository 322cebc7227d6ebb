import { deal } from '../../src/engine/deal';
import { makeMoves } from '../../src/formats/notation';
import { Solver } from '../../src/solver/solver';
import { eveningDeal } from '../../src/tables/evening';
import { names } from '../support/boards';
import { expect, test } from '../support/table';

test('the menu deals each kind of table, and New game keeps the kind', async ({ table }) => {
  await table.open();
  for (const kind of ['Easy', 'Hard', 'Shuffle']) {
    await table.menu('Choose a game', new RegExp(`\\b${kind}\\b`));
    await expect(table.plate('table')).toContainText(kind);
    const first = await table.cards('1');
    await table.keys('n');
    await expect.poll(() => table.cards('1')).not.toBe(first);
    await expect(table.plate('table')).toContainText(kind);
    await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
  }
  const shuffled = await table.cards('1');
  await table.keys('1', 'a', 'r');
  await table.page.reload();
  await table.rest();
  expect(await table.cards('1')).toBe(shuffled);
});

test('a typed number is read as people write it, and a lost one offers the next', async ({ table }) => {
  const type = (text) =>
    table.dialog
      .getByRole('textbox')
      .fill(text)
      .then(() => table.keys('Enter'));
  await table.open();
  await table.menu('Choose a game', 'Table number');
  await type('<i>x</i>');
  await expect(table.dialog.getByRole('alert')).toContainText('“<i>x</i>” is not a table number');
  await type(' 11,982 ');
  await expect(table.dialog.getByRole('alert')).toContainText('11982 cannot be won');
  await table.button('Play table 11983').click();
  await expect(table.plate('table')).toHaveText('Table 11983');
  await table.menu('Choose a game', 'Table number');
  await type('No. 8,589,934,591');
  await expect(table.plate('table')).toHaveText('Table 8589934591');
});

for (const [timezoneId, offset] of [
  ['Pacific/Pago_Pago', '-11:00'],
  ['Europe/London', '+01:00'],
  ['Pacific/Kiritimati', '+14:00'],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test('one date is one evening table, and a win after midnight credits it', async ({ table, page }) => {
      const start = deal(eveningDeal('2027-03-28'));
      await page.clock.setSystemTime(new Date(`2027-03-28T23:58:00${offset}`));
      await table.open('#mode=evening');
      expect(await table.cards('1')).toBe(names(start.piles[0]));
      const [first, ...rest] = makeMoves(start, new Solver(100_000).solve(start, 'short').line);
      await table.play([first]);
      await table.menu('Choose a game', 'Suits you');
      await page.clock.setSystemTime(new Date(`2027-03-29T00:30:00${offset}`));
      await table.menu('Club book', '28 March, evening table played', /^Evening table/);
      await table.expectMoves(1);
      await table.play(rest);
      await expect(table.plate('time')).toHaveText(/^0:\d\d/);
      await table.menu('Club book');
      await expect(table.button('28 March, evening table won')).toBeVisible();
      await expect(table.button('29 March')).toHaveAttribute('aria-current', 'date');
      await expect(table.button('30 March')).toBeDisabled();
    });
  });
}
