import { expect, test } from 'vitest';
import { hintVerdict } from '../../src/activities/game/hint';
import { factOf, withAnswerAndLine } from '../../src/coach/knowledge';
import { deal } from '../../src/engine/deal';
import { isWon, positionKey } from '../../src/engine/position';
import { CLASSIC, HARD } from '../../src/engine/rules';
import { makeCard } from '../../src/formats/card';
import { Solver } from '../../src/solver/solver';
import { advised } from '../support/advised';
import { carelessPosition, seededDraw } from '../support/careless';
import { headless } from '../support/headless';

test('tapping the hinted card wins from careless positions, and no position repeats', () => {
  const draw = seededDraw(3);
  let wins = 0;
  for (let number = 1; number <= 12; number++) {
    const table = advised(carelessPosition(deal(number, number % 3 ? CLASSIC : HARD), draw));
    const seen = new Set();
    for (table.do('hint'); hintVerdict(table.state().play)?.kind === 'winnable'; table.do('hint')) {
      expect(seen.has(positionKey(table.position()))).toBe(false);
      seen.add(positionKey(table.position()));
      table.tap(makeCard(table.view().marks.hint.card));
    }
    expect(isWon(table.position())).toBe(seen.size > 0);
    if (seen.size > 0) wins++;
  }
  expect(wins).toBeGreaterThan(2);
});

test('a line is replaced only by a shorter one', () => {
  const position = deal(1);
  const solver = new Solver(1000);
  const long = solver.solve(position, 'fast');
  const short = solver.solve(position, 'short');
  for (const order of [
    [long, short],
    [short, long],
  ]) {
    const knowledge = order.reduce(
      (known, verdict) => withAnswerAndLine(known, { position, mode: 'short' }, verdict),
      new Map(),
    );
    expect(factOf(knowledge, position).verdict).toEqual(short);
  }
});

test('a late answer is not shown on another position', () => {
  const table = headless();
  const question = { position: table.position(), mode: 'short' };
  table.play(['1a']);
  table.do('hint');
  table.dispatch({ type: 'answer', question, answer: new Solver(1000).solve(question.position, 'fast') });
  expect([table.view().marks.hint, table.status()]).toEqual([undefined, 'Looking for a hint…']);
});

test('a loss is told on request, and a spent budget is "not sure" with a move', () => {
  const lost = advised(deal(11982));
  expect(lost.status()).not.toContain('lost');
  lost.do('hint');
  expect(lost.status()).toContain('cannot be won');
  const unsure = advised(deal(11982), 300);
  unsure.do('hint');
  expect(unsure.status()).toMatch(/^Not sure/);
  expect(unsure.view().marks.hint).toBeDefined();
});

test('when only a to-and-fro move is left, the table says so unasked', () => {
  const table = advised(185);
  table.play(['1a', '2b', '3c', '4d']);
  expect(table.status()).toMatch(/cannot be won.*(Undo|Rewind)/);
});
