import { makeCard } from '../../src/formats/card';
import { makeMoves } from '../../src/formats/notation';
import { lessonPuzzle } from '../../src/puzzles/collection';
import { DEAD_END_MOVES } from '../support/boards';
import { COLLECTION, numberWith, puzzle, solutionOf, trapOf } from '../support/puzzles';
import { expect, test } from '../support/table';

const expectStanding = (table, standing) => expect(table.root).toHaveAttribute('data-puzzle', standing);

test('a puzzle is solved over a game in progress, across a reload, and can be played out', async ({
  table,
  page,
}) => {
  const posed = puzzle(318);
  const words = solutionOf(posed);
  await table.open();
  await table.play(['2h']);
  await table.open('#puzzle=318');
  await expect(table.root).toHaveAttribute('data-limit', String(posed.limit));
  await expect(table.root).toHaveAttribute(
    'data-goal',
    posed.goal.kind === 'card' ? makeCard(posed.goal.card) : 'column',
  );
  await table.play(words.slice(0, 1));
  await table.reload();
  await expect(page.locator('.goal')).toContainText(`${posed.limit - 1} left`);
  await table.play(words.slice(1));
  await expectStanding(table, 'solved');
  await expect(table.button('A warm-up')).toBeVisible();
  await table.open('#puzzle=319');
  await table.play(solutionOf(puzzle(319)));
  await expect(page.getByRole('button', { name: /^1\d{3} \+\d+ your rating/ })).toBeVisible();
  await table.button('Play it out').click();
  await expect(table.status).toContainText('This is practice');
  await table.expectRecord(0, 0);
  await table.menu('Put aside', 'Resume Table 6729');
  await table.expectMoves(1);
});

test('by keys: a failure is explained, the solution is a plan, and Next brings another', async ({
  table,
}) => {
  const number = numberWith('trap');
  const posed = puzzle(number);
  await table.open(`#puzzle=${number}`);
  await table.play(makeMoves(posed.start, trapOf(posed)));
  await expectStanding(table, 'failed');
  await expect(table.status).toContainText('can never');
  await table.keys('w');
  await expect(table.root).toHaveAttribute('data-plan', solutionOf(posed).join(' '));
  await table.play(solutionOf(posed));
  await expect(table.status).toContainText('Your first puzzle is not rated');
  await table.keys('n');
  await expectStanding(table, 'open');
  await expect(table.plate('table')).not.toHaveText(`Puzzle ${number}`);
  await table.button('Leave the puzzle').click();
  await expect(table.root).not.toHaveAttribute('data-puzzle');
});

test('a lost game comes back to be tried again, and a bad number is quoted', async ({ table }) => {
  await table.open('#deal=1');
  await table.play(DEAD_END_MOVES);
  await table.keys('n');
  await table.button('Deal a new game').click();
  await table.menu('Puzzles');
  await table.dialog.getByRole('textbox').fill('9999');
  await table.keys('Enter');
  await expect(table.dialog.getByRole('alert')).toContainText('There is no puzzle “9999”');
  await table.dialog.getByRole('button', { name: '1 lost game to put right' }).click();
  await expect(table.root).toHaveAttribute('data-trying', 'open');
});

test('a collection that will not come is told, and tried again', async ({ table, page }) => {
  await page.route('**/puzzles-*.json', (route) => route.abort(), { times: 1 });
  await table.open('#puzzle=1');
  await table.button('Try again').click();
  await expectStanding(table, 'open');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the first lesson is played by taps, and its progress is kept', async ({ table, page }) => {
    await table.open();
    await table.menu('Learn', 'Play lesson 1');
    for (const step of [1, 2, 3]) {
      await expect(page.getByRole('button', { name: `${step} of 3` })).toBeVisible();
      for (const { card } of lessonPuzzle(COLLECTION, 'home', step).solution) {
        // A key ends a double tap.
        await table.keys('Shift');
        await table.card(makeCard(card)).tap();
      }
      await expectStanding(table, 'solved');
      await table.button('Next').press('Enter');
    }
    await expect(table.plate('table')).toHaveText('Lesson 2');
    await table.reload();
    await table.menu('Learn');
    await expect(table.dialog).toContainText('Lesson 1: 3 of 3 solved');
  });
});
