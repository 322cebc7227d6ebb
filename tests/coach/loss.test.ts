import { expect, test } from 'vitest';
import { explanationOf } from '../../src/activities/coaching/explanation';
import { withAnswer } from '../../src/coach/knowledge';
import { harmsOf, lossOf } from '../../src/coach/loss';
import { DECK, KING, rankOf, SUITS, suitOf } from '../../src/engine/card';
import { choicesOf } from '../../src/engine/choices';
import { deal } from '../../src/engine/deal';
import { play } from '../../src/engine/move';
import { FIRST_HOME, isCell, isColumn, isHome } from '../../src/engine/pile';
import { cardsFrom, cellsOf, columnsOf, isEmpty, pileOf, topOf } from '../../src/engine/position';
import { fitsOn, rulesOf } from '../../src/engine/rules';
import { Solver } from '../../src/solver/solver';
import { advised, answerOf } from '../support/advised';
import { DEAD_END_MOVES } from '../support/boards';
import { bruteForce, endgame } from '../support/brute-force';
import { carelessPosition, seededDraw } from '../support/careless';

const solver = new Solver(20_000);
const hasEmpty = (piles, position) => piles(position).some((pile) => isEmpty(position, pile));

/** All that can happen, as a search with no shortcut sees it. */
function truthOf(start) {
  const moved = new Set();
  const positions = [start];
  const verdict = bruteForce(start, 700, (before, { card, from, to }, after) => {
    const isShift = isCell(from)
      ? isCell(to)
      : isColumn(from) && isColumn(to) && isEmpty(after, from) && isEmpty(before, to);
    if (!isShift) moved.add(card);
    positions.push(after);
  });
  if (verdict !== 'lost') return undefined;
  const survey = {
    frozen: DECK.filter((card) => !moved.has(card) && !isHome(pileOf(start, card))),
    reach: SUITS.map((suit) => Math.max(...positions.map(({ piles }) => piles[FIRST_HOME + suit].length))),
    hasSpace: positions.some((each) => hasEmpty(columnsOf, each)),
    hasFreeCell: positions.some((each) => hasEmpty(cellsOf, each)),
  };
  return { survey, positions };
}

const FAMILY = [
  {},
  { cells: 0 },
  { cells: 1 },
  { cells: 3 },
  { game: 'bakers' },
  { game: 'eight-off' },
  { game: 'seahaven' },
  { game: 'forecell' },
];

test.each(FAMILY)('in %j a brute force bears out all that is said of a loss', (choice) => {
  const draw = seededDraw(13);
  const rules = rulesOf(choice);
  const counts = { checked: 0, trapped: 0 };
  for (let round = 1; counts.checked < 60; round++) {
    const position = round % 2 ? endgame(draw, rules) : carelessPosition(deal(round, rules), draw);
    const truth = solver.solve(position, 'fast').kind === 'lost' && truthOf(position);
    if (!truth) continue;
    const { survey } = answerOf(solver, { position, mode: 'survey' });
    expect(survey).toEqual(truth.survey);
    const { card, trap } = lossOf(position, survey);
    const getsHome = (each) => truth.survey.reach[suitOf(each)] >= rankOf(each);
    expect([getsHome(card), DECK.filter((each) => rankOf(each) < rankOf(card)).every(getsHome)]).toEqual([
      false,
      true,
    ]);
    const isFree = (at) => topOf(at, pileOf(at, card)) === card;
    const isDue = (at) =>
      trap !== undefined || at.piles[FIRST_HOME + suitOf(card)].length === rankOf(card) - 1;
    expect(truth.positions.some((at) => isFree(at) && isDue(at))).toBe(false);
    if (trap !== undefined)
      expect([cardsFrom(position, card).slice(1), survey.frozen]).toEqual(
        Array(2).fill(expect.arrayContaining([trap])),
      );
    counts.checked++;
    if (trap !== undefined) counts.trapped++;
  }
  expect(counts.trapped).toBeGreaterThan(10);
});

/** Whether a position still has what the move is said to take away. */
function intact(harm, move) {
  const isPlace = (at) =>
    columnsOf(at).some((pile) => topOf(at, pile) === harm.card) && fitsOn(at.rules, harm.trap, harm.card);
  return {
    'last-cell': (at) => hasEmpty(cellsOf, at),
    'one-cell-left': (at) => cellsOf(at).filter((cell) => isEmpty(at, cell)).length !== 1,
    'last-space': (at) => hasEmpty(columnsOf, at),
    buries: (at) => !cardsFrom(at, harm.card).includes(move.card),
    covers: isPlace,
    removes: isPlace,
  }[harm.kind];
}

test('a cause tells the losing move from every winning one', () => {
  const draw = seededDraw(8);
  const counts = { told: 0, withheld: 0 };
  for (let round = 1; counts.told < 80; round++) {
    const position = carelessPosition(deal(round), draw);
    const asked = { position, mode: 'settle', moves: choicesOf(position) };
    const { options } = answerOf(solver, asked);
    const winners = options.filter(({ verdict }) => verdict === 'winnable').map(({ move }) => move);
    for (const { move, verdict } of winners.length > 0 ? options : []) {
      if (verdict !== 'lost') continue;
      const survey = { position: play(position, move), mode: 'survey' };
      const knowledge = withAnswer(
        withAnswer(new Map(), asked, { kind: 'options', options }),
        survey,
        answerOf(solver, survey),
      );
      const { harm, loss } = explanationOf(knowledge, { position, move }) ?? {};
      if (loss && !harm && harmsOf(position, move, loss).length > 0) counts.withheld++;
      if (!harm) continue;
      counts.told++;
      // A winner may use the place for the trap itself.
      const spares = (winner) =>
        winner.card === harm.trap ||
        (harm.kind === 'buries'
          ? winner.to !== pileOf(position, harm.card)
          : intact(harm, winner)(play(position, winner)));
      expect([harm, winners.filter((winner) => !spares(winner))]).toEqual([harm, []]);
    }
  }
  expect(counts.withheld).toBeGreaterThan(10);
});

test('Rewind does not blame the cell that the saving moves fill too', () => {
  const table = advised(9);
  table.play(['6a', '4b', '2c']);
  table.do('hint', 'rewind');
  expect(table.view().card.savingMoves).toHaveLength(3);
  expect(table.status()).not.toContain('only one cell');
});

test('what a losing move is said to take away was there before it, and is gone after', () => {
  const draw = seededDraw(5);
  const kinds = new Set();
  for (let round = 0; round < 1200; round++) {
    const rules = rulesOf(FAMILY[round % FAMILY.length]);
    const before = carelessPosition(round % 3 ? endgame(draw, rules, 4) : deal(round + 1, rules), draw);
    if (solver.solve(before, 'fast').kind !== 'winnable') continue;
    for (const move of choicesOf(before)) {
      const after = play(before, move);
      const isSmallLoss = solver.solve(after, 'fast').positions < 2000;
      const loss = isSmallLoss && lossOf(after, answerOf(solver, { position: after, mode: 'survey' }).survey);
      const harm = loss && harmsOf(before, move, loss)[0];
      if (!harm) continue;
      const had = intact(harm, move);
      expect([harm.kind, had(before), had(after), Math.min(...loss.reach) < KING]).toEqual([
        harm.kind,
        true,
        false,
        true,
      ]);
      kinds.add(harm.kind);
    }
  }
  expect(kinds.size).toBe(6);
});

test('Hint tells why, and gives no reason where there was too much to see', () => {
  const table = advised(1);
  table.play(DEAD_END_MOVES);
  table.do('hint');
  expect(table.status()).toMatch(
    /The ace of \w+ can never be freed\. It lies under the .*, which can never move\./,
  );
  const position = deal(11982);
  expect(answerOf(new Solver(100), { position, mode: 'survey' }).survey).toBeNull();
});
