import { expect, test } from 'vitest';
import { planLine } from '../../src/coach/plan';
import { roleOf } from '../../src/coach/roles';
import { deal } from '../../src/engine/deal';
import { isLegal, moveOf, play, playAll } from '../../src/engine/move';
import { FIRST_HOME, isCell, isColumn, isHome } from '../../src/engine/pile';
import { cellsOf, columnsOf, isEmpty, isWon, pileOf, topOf } from '../../src/engine/position';
import { fitsOn, rulesOf } from '../../src/engine/rules';
import { makeMove, makeMoves, replay } from '../../src/formats/notation';
import { advised } from '../support/advised';
import { sketch } from '../support/boards';

const emptyOf = (piles, position) => piles(position).filter((pile) => isEmpty(position, pile)).length;

function isReached(goal, start, end) {
  if (goal.kind === 'card') return isHome(pileOf(end, goal.card)) && !isHome(pileOf(start, goal.card));
  const piles = goal.kind === 'cell' ? cellsOf : columnsOf;
  return emptyOf(piles, end) > emptyOf(piles, start);
}

function isTrue(role, position, [move, ...later]) {
  const after = play(position, move);
  return {
    'goes-home': () => isHome(move.to) && later.length === 0,
    empties: () => isColumn(move.from) && isEmpty(after, move.from),
    'frees-cell': () => isCell(move.from) && !isCell(move.to),
    'comes-back': () => isHome(move.from),
    uncovers: () => topOf(after, move.from) === role.card,
    'makes-place': () =>
      fitsOn(after.rules, role.card, topOf(after, move.to)) && later.some(({ card }) => card === role.card),
    'lets-follow': () =>
      [position, after].map((each) => isLegal(each, moveOf(each, role.card, FIRST_HOME))).join() ===
      'false,true',
  }[role.kind]();
}

/** Every hint of a game that is played by hints alone. */
function hintsOf(start) {
  const table = advised(start);
  const hints = [];
  for (table.do('hint'); table.view().marks.hint; table.do('hint')) {
    const move = table.view().marks.hint;
    hints.push({ position: table.position(), move, plan: table.view().marks.plan });
    table.dispatch({ type: 'drop', card: move.card, to: move.to });
  }
  expect(isWon(table.position())).toBe(true);
  return hints;
}

test.each([
  [{}, [1, 2, 3, 4, 5, 6, 7, 8]],
  [{ cells: 2 }, [2, 3]],
  [{ game: 'bakers' }, [2, 4]],
  [{ game: 'eight-off' }, [1, 2]],
  [{ game: 'seahaven' }, [1, 88]],
  [{ game: 'forecell' }, [2, 3]],
])('in %j hints win, and each goal needs its move and holds while it is followed', (choice, deals) => {
  const hints = deals.flatMap((number) => hintsOf(deal(number, rulesOf(choice))));
  const planned = hints.filter(({ plan }) => plan);
  expect(planned.length / hints.length).toBeGreaterThan(0.99);
  for (const [index, { position, move, plan }] of hints.entries()) {
    if (!plan) continue;
    const { goal, moves } = plan;
    const words = makeMoves(position, moves);
    expect([moves[0], replay(position, words).fault]).toEqual([move, undefined]);
    expect(isReached(goal, position, playAll(position, moves))).toBe(true);
    const without = replay(position, words.slice(1));
    expect(!without.fault && isReached(goal, position, without.after)).toBe(false);
    if (moves.length > 1) expect(hints[index + 1].plan).toEqual({ goal, moves: moves.slice(1) });
    const role = roleOf(position, moves);
    expect(isTrue(role, position, moves), role.kind).toBe(true);
  }
});

test('table 6729 begins 2h 8h', () => {
  expect(
    hintsOf(deal(6729))
      .slice(0, 2)
      .map(({ position, move }) => makeMove(position, move)),
  ).toEqual(['2h', '8h']);
});

test('of two plans that are mixed in a line, the nearer comes first and whole', () => {
  const start = sketch('KD AH 9C 5D|KC AS 7D');
  const { line, plans } = planLine(start, replay(start, '1a 2b 1c 2h 1h'.split(' ')).moves);
  expect([makeMoves(start, line).join(' '), plans.length]).toEqual(['2b 2h 1a 1c 1h', 2]);
});

test('the first press names the goal, and the second shows a plan that stays while it is followed', () => {
  const table = advised(617);
  table.do('hint');
  expect([table.status(), table.view().card?.plan]).toEqual([
    'Hint: queen of hearts onto the king of clubs. Goal: the ace of hearts home in 6 moves.',
    undefined,
  ]);
  table.do('hint');
  expect(table.status()).toMatch(
    /^The plan: ace of hearts home\. 1: .*Uncovers the two of spades\. 2: .*3: jack of spades onto/,
  );
  // The second move goes to another cell than the plan's.
  table.play(['83', '8d', '83', '81']);
  expect(table.view().card?.plan.moves).toHaveLength(2);
  table.play(['8a', '8h']);
  expect(table.view().card?.plan).toBeUndefined();
});
