import { DEAD_END_MOVES } from '../support/boards';
import { puzzle, solutionOf } from '../support/puzzles';
import { expect, Table, test } from '../support/table';

/** Does to the page what Chrome's translation does: each text node gives way to two font elements, now and later. */
function translate() {
  const wrapAll = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      ({ data, parentElement }) => data.trim() && !parentElement.closest('font'),
    )) {
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).textContent = node.data;
      node.replaceWith(outer);
    }
  };
  new MutationObserver(wrapAll).observe(document.body, {
    childList: true,
    subtree: true,
    characterData: true,
  });
  wrapAll();
}

const textOf = (table, selector) => table.page.locator(selector).first().textContent();

test('a translated review, puzzle and book say what untranslated ones say', async ({ table, browser }) => {
  const plain = new Table(
    await browser.newPage({ reducedMotion: 'reduce', viewport: table.page.viewportSize() }),
  );
  async function expectSame(selector, step) {
    await Promise.all([table, plain].map(step));
    await expect
      .poll(async () => (await textOf(table, selector)) === (await textOf(plain, selector)))
      .toBe(true);
    await expect(table.page.locator(selector).first().locator('font').first()).toBeAttached();
  }
  const settled = (each) => each.page.locator('.summary[aria-busy="false"]').waitFor({ state: 'attached' });

  await Promise.all(
    [table, plain].map((each) => each.open(`#deal=1&moves=${DEAD_END_MOVES.join('+')}&review`)),
  );
  await Promise.all([table, plain].map(settled));
  await table.page.evaluate(translate);
  await expect(table.page.locator('.advice')).toContainText('can never');
  await expectSame('.analysis', (each) => each.keys('Home'));
  await expect(table.page.locator('.advice')).not.toContainText('can never');

  await expectSame('.goal', (each) => each.open('#puzzle=318'));
  await expectSame('.goal', (each) => each.play(solutionOf(puzzle(318))));
  await expect(table.page.locator('.goal')).toContainText('Solved');

  await expectSame('dialog', async (each) => {
    await each.open('#screen=book');
    await each.press('Earlier month');
  });
  await plain.page.close();
});
