import { expect, test } from 'vitest';
import { graphOf } from '../../scripts/puzzles/graph';
import { slipOf, standingOf } from '../../src/activities/puzzle/standing';
import { visitTo } from '../../src/activities/puzzle/visit';
import { choicesOf } from '../../src/engine/choices';
import { safeMoves } from '../../src/engine/homing';
import { play } from '../../src/engine/move';
import { hasWarmedUp, ratedTries } from '../../src/puzzles/rating';
import { itemsOfKind } from '../../src/record/other-items';
import { advised } from '../support/advised';
import { FakeBrowser } from '../support/browser-in-memory';
import { seededDraw } from '../support/careless';
import { headless } from '../support/headless';
import { canWin, numberWith, pose, puzzle, solutionOf, trapOf } from '../support/puzzles';

const standing = (table) => standingOf(table.overlay());
const outcomes = (table) =>
  itemsOfKind(table.state().otherItems, 'try').map(({ outcome, isSolved }) => [outcome, isSolved]);
const make = (table, { card, to }) => table.dispatch({ type: 'drop', card, to });

test('a puzzle is solved move by move, and the game beneath it waits with its clock', () => {
  const table = advised();
  table.dispatch({ type: 'set', settings: { sendsSafeHome: true } });
  table.dispatch({ type: 'other-items', otherItems: [], isAll: true });
  table.play(['1a']);
  const game = table.game();
  const posed = [...Array(200).keys()]
    .map((index) => puzzle(index + 1))
    .find(({ start, solution }) => safeMoves(play(start, solution[0])).length > 0);
  pose(table, posed).wait(60_000);
  for (const [index, move] of posed.solution.entries()) {
    expect([standing(table), table.moves()]).toEqual(['open', index]);
    table.do('send-safe');
    make(table, move);
  }
  expect([standing(table), outcomes(table)]).toEqual(['solved', [['solved', true]]]);
  expect(table.status()).toMatch(/^Solved\. .* Your rating rises by \d+/);
  table.do('close');
  expect(table.game()).toEqual(game);
});

test('a line that meets the goal and loses the game fails, with the reason', () => {
  const posed = puzzle(numberWith('trap'));
  const table = pose(advised(), posed);
  for (const move of trapOf(posed)) make(table, move);
  expect(standing(table)).toBe('failed');
  expect(table.status()).toMatch(/^The goal is reached, but the game is lost\. The .* can never/);
  table.do('restart');
  table.play(solutionOf(posed));
  expect([standing(table), outcomes(table)]).toEqual(['solved', [['failed', true]]]);
});

test('after random play the move that is blamed is the first that left no solution', () => {
  const draw = seededDraw(5);
  for (let number = 40; number < 700; number += 37) {
    const posed = puzzle(number);
    const table = pose(advised(), posed);
    table.play(solutionOf(posed).slice(0, draw(posed.limit - 1)));
    while (standing(table) === 'open')
      make(table, choicesOf(table.position()).at(draw(choicesOf(table.position()).length)));
    if (standing(table) === 'solved') continue;
    const visit = table.overlay();
    const canSolve = (made) =>
      graphOf(
        { ...posed, start: visit.history.turns[made - 1]?.after ?? posed.start, limit: posed.limit - made },
        canWin,
      )[0].solves;
    const slip = slipOf(visit);
    expect([canSolve(slip - 1), canSolve(slip)]).toEqual([true, false]);
    expect(table.status()).toContain(`It went wrong at move ${slip}`);
  }
});

test('hints solve it from any point on a solution, unrated, and never mark the player’s own game', () => {
  const table = pose(advised(), puzzle(1500));
  while (standing(table) === 'open') {
    table.do('hint');
    const move = table.view().marks.hint;
    // The last free cell instead of the first leads off the stored line.
    const other = [13, 12, 11].find((cell) => table.position().piles[cell].length === 0);
    make(table, { ...move, to: move.to >= 10 && move.to < 14 ? (other ?? move.to) : move.to });
  }
  expect([standing(table), outcomes(table), table.game().help]).toEqual(['solved', [['helped', true]], []]);
});

test('a puzzle that was left half tried is not rated at the next visit', () => {
  const table = pose(headless(), puzzle(100));
  table.dispatch({ type: 'other-items', otherItems: [], isAll: true });
  table.play(solutionOf(puzzle(100)).slice(0, 1));
  table.do('close');
  table.wait(1000);
  pose(table, puzzle(100)).play(solutionOf(puzzle(100)));
  expect(table.status()).toContain('Only your first visit to a puzzle is rated.');
});

test('without a solver the stored solution still solves it, and is shown as a plan', () => {
  const table = pose(headless(), puzzle(100));
  table.do('hint', 'hint');
  expect(table.status()).toContain('The plan');
  table.play(solutionOf(puzzle(100)));
  expect(standing(table)).toBe('solved');
});

test('a puzzle survives a reload, and its try is exported, counted once and erased', async () => {
  const posed = puzzle(500);
  const words = solutionOf(puzzle(500));
  let tab = pose(await new FakeBrowser().open(), posed);
  tab.play(words.slice(0, 2));
  tab = await tab.reload();
  expect([tab.moves(), standing(tab)]).toEqual([2, 'open']);
  tab.play(words.slice(2));
  tab = await tab.reload();
  const file = await tab.export();
  expect(JSON.parse(file)).toMatchObject({ games: [], extras: [{ puzzle: '500', outcome: 'solved' }] });
  const other = await new FakeBrowser().open();
  expect([(await other.import(file)).tries, (await other.import(file)).tries]).toEqual([1, 0]);
  expect(JSON.parse(await other.export())).toEqual(JSON.parse(file));
  await tab.autosave.erase();
  tab = await tab.reload();
  expect([tab.overlay(), JSON.parse(await tab.export()).extras]).toEqual([undefined, []]);
});

test('a first puzzle is not rated, even at a second visit, and the next one is', () => {
  const table = advised();
  table.dispatch({ type: 'other-items', otherItems: [], isAll: true });
  const solve = (number, id) => {
    const isFirst = !hasWarmedUp(table.state().otherItems);
    table.dispatch({
      type: 'open-activity',
      overlay: visitTo(puzzle(number), id, { by: 'number' }, isFirst),
    });
    for (const move of puzzle(number).solution) make(table, move);
    table.wait(1000);
    return ratedTries(table.state().otherItems).length;
  };
  expect(solve(318, 'first')).toBe(0);
  expect(table.status()).toContain('Your first puzzle is not rated.');
  expect([solve(318, 'again'), solve(319, 'next')]).toEqual([0, 1]);
});
