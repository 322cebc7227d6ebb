import { expect, test } from 'vitest';
import { describeGame } from '../../src/activities/review/summary';
import { branchVerdict } from '../../src/activities/review/verdicts';
import { questionOf } from '../../src/app/on-table';
import { parseLink } from '../../src/links/link';
import { bookmarksOf } from '../../src/record/bookmarks';
import { merge } from '../../src/record/merge';
import { recordOf } from '../../src/record/record';
import { advise } from '../support/advised';
import { DEAD_END_MOVES } from '../support/boards';
import { headless } from '../support/headless';

const open = (table, step) => table.dispatch({ type: 'review', game: table.game(), step });
const mark = (table, name) => table.dispatch({ type: 'bookmark', name });

function deadEnd() {
  const table = headless(1);
  table.play(DEAD_END_MOVES);
  return table;
}

test('the key moves end at the fatal one, which is shown from before it with its reason', () => {
  const table = advise(deadEnd());
  open(table, 4);
  expect(table.status()).toMatch(/^Move 4 of 4\..*can never be freed.*Move 4 lost the game\./);
  table.dispatch({ type: 'key-move', way: 'previous' });
  expect([table.moves(), table.status()]).toEqual([
    3,
    expect.stringMatching(/After this, .*ever be emptied\. Move 4 lost the game\.$/),
  ]);
  table.wait(60_000);
  table.do('step-back', 'close');
  expect(table.game()).toMatchObject({ elapsed: 0, help: ['outlook'], history: { cursor: 4 } });
});

test('lines that are tried on the board leave the game untouched, and can be gone back to', () => {
  const table = advise(deadEnd());
  open(table, 1);
  const before = recordOf(table.game());
  table.play(['5b', '5c']);
  table.tap('8H');
  const { branch, triedLines } = table.overlay();
  expect([table.moves(), triedLines, branch.fork]).toEqual([4, [branch], 1]);
  table.do('step-back', 'step-back', 'step-back', 'step-forward');
  expect(table.overlay().branch).toBeNull();
  table.dispatch({ type: 'scrub', to: 3, branch });
  expect(table.status()).toMatch(/^Move 3, off the game’s line/);
  table.do('close');
  expect(recordOf(table.game())).toEqual(before);
});

test('undone tries are branches with verdicts, and each move has its time', () => {
  const table = deadEnd();
  table.do('undo', 'undo', 'undo');
  table.wait(7000);
  table.play(['6b']);
  table.wait(2500);
  table.play(['6c']);
  open(advise(table));
  const review = table.overlay();
  expect(review.tree.main.map(({ seconds }) => seconds)).toEqual([undefined, 7, 2.5]);
  expect(
    review.tree.branches.map((branch) => [branch.fork, branch.steps.length, branchVerdict(review, branch)]),
  ).toEqual([[1, 3, 'lost']]);
});

test('the step on the table is asked about first', () => {
  const table = deadEnd();
  open(table, 2);
  expect(questionOf(table.state()).position).toBe(table.position());
});

test('without the solver a review claims nothing, and it recovers when the solver does', () => {
  const table = deadEnd();
  open(table);
  table.dispatch({ type: 'solver-failed', failure: 'silent' });
  const summary = () => describeGame(table.overlay());
  expect([table.status(), summary()]).toEqual([
    expect.stringContaining('does not know'),
    expect.stringContaining('not known'),
  ]);
  advise(table);
  expect(summary()).toMatch(/^The game was decided at move 4, /);
});

test('a bookmark set in play is jumped back to from another line, as an Undo', () => {
  const table = headless(1);
  table.play(['1a', '2b']);
  mark(table, '  two cells ');
  const position = table.position();
  const [{ turn, name, moves }] = bookmarksOf(table.game());
  table.do('restart');
  table.play(['3a']);
  table.dispatch({ type: 'jump', turn });
  expect([name, moves, table.position(), table.game().help]).toEqual([
    'two cells',
    2,
    position,
    ['undo', 'restart'],
  ]);
});

test('a bookmark set in a review goes into the game, and its removal outlasts a merge', () => {
  const table = deadEnd();
  open(table, 3);
  mark(table, 'here');
  const marked = table.game();
  expect(bookmarksOf(marked)).toMatchObject([{ name: 'here', moves: 3 }]);
  mark(table, null);
  expect(bookmarksOf(merge(marked, table.game()))).toEqual([]);
});

test('a link can ask for the analysis board', () => {
  expect(parseLink('#deal=6729&moves=2h+8h&review')).toMatchObject({ use: 'review', moves: ['2h', '8h'] });
});

test('an abandoned line is one branch, and each detour in it holds only its own move', () => {
  const table = headless(1);
  table.play(['1a']);
  for (let round = 0; round < 50; round++) {
    table.play(['2c']);
    table.do('undo');
    table.play([round % 2 ? 'ba' : 'ab']);
  }
  table.do('restart');
  table.play(['3a']);
  open(table, 0);
  const { branches } = table.overlay().tree;
  const [abandoned, ...detours] = branches;
  expect([abandoned.parent, abandoned.steps.length]).toEqual([null, 51]);
  expect(detours.map(({ parent, steps }) => [parent, steps.length])).toEqual(Array(50).fill([abandoned, 1]));
  table.dispatch({ type: 'scrub', to: 11, branch: detours.find(({ from }) => from === 10) });
  expect([table.pile('b'), table.pile('c')]).toEqual(['6S', '9C']);
  table.do('step-back', 'step-forward');
  expect([table.overlay().branch, table.pile('a'), table.pile('c')]).toEqual([abandoned, '6S', '']);
});
