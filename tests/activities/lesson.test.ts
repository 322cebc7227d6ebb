import { expect, test } from 'vitest';
import { describeAims } from '../../src/activities/review/lesson-words';
import { lessonIn } from '../../src/activities/review/review';
import { describeGame } from '../../src/activities/review/summary';
import { standingOfTrial } from '../../src/activities/review/trial';
import { EMPTY_BOOK, summariesOf, withSummaries } from '../../src/book/book';
import { choicesOf } from '../../src/engine/choices';
import { play } from '../../src/engine/move';
import { findTurnings } from '../../src/platform/solver/turning-finder';
import { openTurnings } from '../../src/puzzles/own';
import { itemsOfKind } from '../../src/record/other-items';
import { recordOf } from '../../src/record/record';
import { abandoned } from '../../src/record/result';
import { advise, rememberedAnswer } from '../support/advised';
import { FakeBrowser } from '../support/browser-in-memory';
import { gameAt, headless, NOW } from '../support/headless';
import { canWin } from '../support/puzzles';

const LOSS = '74 35 7a 7b 12 72 73 7h 14 68 27v3'.split(' ');

function lost(table = headless(8710)) {
  table.play(LOSS);
  return table;
}

/** Gives the game up, and opens its review. */
function reviewed(table = lost()) {
  table.dispatch({ type: 'review', game: abandoned(table.game(), NOW) });
  return advise(table);
}

const teach = (table, stage) => table.dispatch({ type: 'teach', stage });
const lessonOn = (table) => lessonIn(table.overlay());
const standing = (table) => standingOfTrial(table.overlay(), lessonOn(table));
const make = (table, { card, to }) => table.dispatch({ type: 'drop', card, to });
const tries = (table) =>
  itemsOfKind(table.state().otherItems, 'try').map(({ outcome, isSolved }) => [outcome, isSolved]);

function trying(table = reviewed()) {
  teach(table, 'trial');
  return table;
}

/** Follows the hints of one table on all of them, until the danger has passed. */
function pass(guide, ...others) {
  while (standing(guide) !== 'passed') {
    guide.do('hint');
    const { hint } = guide.view().marks;
    for (const table of [guide, ...others]) make(table, hint);
  }
}

test('a review opens on the turning point, and a lost game is not praised', () => {
  const table = reviewed();
  const { from, to, chances, plan } = lessonOn(table);
  expect([table.moves(), table.status()]).toEqual([
    from,
    expect.stringMatching(/^The turning point\. .*After move 11, the game could no longer/),
  ]);
  expect([from, to, chances[to]]).toEqual([10, 11, 0]);
  expect(plan.chance).toBeGreaterThan(chances[to]);
  expect(describeGame(table.overlay())).toMatch(/^The game was decided at move 11, /);
  expect(lessonOn(table).reasons).toMatchObject([{ kind: 'other-space' }]);
  expect(describeGame(table.overlay())).not.toMatch(/to keep|came through/);
});

test('the better plan is stepped through to a table that can be won', () => {
  const table = reviewed();
  const { turns } = lessonOn(table).plan;
  teach(table, 'plan');
  expect(table.view().marks.line.turns).toHaveLength(turns.length);
  table.do(...turns.map(() => 'step-forward'));
  expect([table.position(), canWin(table.position())]).toEqual([turns.at(-1).after, true]);
});

test('a game that was lost, restarted and given up has the lesson of its lost line', () => {
  const table = lost();
  table.do('restart');
  table.play(['1a']);
  const { from, to } = lessonOn(reviewed());
  expect(lessonOn(reviewed(table))).toMatchObject({ line: 1, from, to });
  expect(table.status()).toContain('a line that you went back on');
});

test('no single move passes Try again', () => {
  const table = trying();
  for (const move of choicesOf(table.position())) {
    make(table, move);
    expect(standing(table)).not.toBe('passed');
    table.do('undo');
  }
  table.do('undo');
  expect(table.overlay().steps.cursor).toBe(lessonOn(table).from);
});

test('Try again is passed by playing on, and the first outcome is the one that is kept', () => {
  const [helped, unaided, failing] = Array.from({ length: 3 }, () => trying());
  while (standing(failing) !== 'lost') {
    const moves = choicesOf(failing.position());
    make(failing, moves.find((move) => !canWin(play(failing.position(), move))) ?? moves.at(-1));
  }
  failing.do('restart');
  pass(helped, unaided, failing);
  expect([helped, unaided, failing].map(tries)).toEqual([
    [['helped', true]],
    [['solved', true]],
    [['failed', true]],
  ]);
  expect([canWin(unaided.position()), unaided.game().history.cursor]).toEqual([true, LOSS.length]);
});

test('Try again survives a reload', async () => {
  const tab = await new FakeBrowser().open();
  tab.followLink(gameAt(8710));
  trying(reviewed(lost(tab)));
  make(tab, lessonOn(tab).plan.turns[0].moves[0]);
  const position = tab.position();
  const reloaded = await tab.reload();
  // The lesson is still being worked out again, and the board's keys must not step away from it.
  reloaded.type('zr');
  advise(reloaded);
  expect([reloaded.position(), reloaded.overlay().teaching.stage]).toEqual([position, 'trial']);
});

test('a lost game’s turning point is found among the puzzles, and returns until it is passed unaided', async () => {
  const table = lost();
  const game = abandoned(table.game(), 1);
  table.dispatch({ type: 'book', book: withSummaries(EMPTY_BOOK, summariesOf([recordOf(game)])) });
  table.dispatch({ type: 'other-items', otherItems: [], isAll: true });
  const solver = { ask: (question, reply) => reply(rememberedAnswer(question)), terminate: () => {} };
  findTurnings(
    table,
    async () => game,
    () => solver,
  );
  table.dispatch({ type: 'open', screen: { name: 'puzzles' } });
  const due = (days) => openTurnings(table.state().otherItems, NOW + days * 86_400_000).due;
  await expect
    .poll(() => due(0))
    .toMatchObject([{ game: game.id, point: { move: lessonOn(reviewed()).from + 1 } }]);
  pass(trying(reviewed(table)));
  expect([due(2).length, due(4).length]).toEqual([0, 1]);
  table.sleep(1000);
  pass(trying(), trying(table));
  expect(due(9)).toEqual([]);
});

test('a better plan with slim chances says that the table stays hard, and a good one does not', () => {
  const lesson = lessonOn(reviewed());
  expect(describeAims(lesson)).toContain('the table stays hard');
  expect(describeAims({ ...lesson, plan: { ...lesson.plan, chance: 0.25 } })).not.toContain('hard');
});
