import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { safeMoves } from '../../src/engine/homing';
import { isLegal, play, wins } from '../../src/engine/move';
import { HARD, rulesOf } from '../../src/engine/rules';
import { makeMoves } from '../../src/formats/notation';
import { BROWSER_BUDGET, Solver } from '../../src/solver/solver';
import { board } from '../support/boards';
import { positions, SEEDED } from '../support/random-play';

const solver = new Solver(BROWSER_BUDGET);

test('11982 is lost, after about 62,000 positions', () => {
  expect(solver.solve(deal(11982), 'fast')).toEqual({ kind: 'lost', positions: 61643 });
});

test.each(['fast', 'short'])('the %s mode wins what eager or safe play loses', (mode) => {
  for (const number of [1941, 98714])
    expect(wins(deal(number), solver.solve(deal(number), mode).line)).toBe(true);
  const hard = deal(575, HARD);
  expect(makeMoves(hard, solver.solve(hard, mode).line).some((word) => /^h[cdhs]./.test(word))).toBe(true);
  expect(solver.solve(board('|||||||'), mode)).toEqual({ kind: 'winnable', line: [] });
});

test('a spent budget is unknown, never lost, and names a legal move', () => {
  const { kind, promising } = new Solver(500).solve(deal(11982), 'fast');
  expect([kind, isLegal(deal(11982), promising)]).toEqual(['unknown', true]);
});

test('an answer does not depend on what was asked before, or abandoned', () => {
  const ask = (position) => {
    solver.solving(deal(11982), 'short').next();
    expect(solver.solve(position, 'fast')).toEqual(new Solver(BROWSER_BUDGET).solve(position, 'fast'));
  };
  fc.assert(fc.property(positions, ask), { ...SEEDED, numRuns: 15 });
});

test('a short line sends safe cards home first', () => {
  let position = deal(6729);
  const { line } = solver.solve(position, 'short');
  expect(makeMoves(position, line).slice(0, 2)).toEqual(['2h', '8h']);
  expect(line.length).toBeLessThanOrEqual(81);
  for (const move of line) {
    const safe = safeMoves(position).map(({ card }) => card);
    if (safe.length > 0) expect(safe).toContain(move.card);
    position = play(position, move);
  }
});

test.each([9787, 18600, 21050, 22935])('Hard %i is won within the browser’s budget', (number) => {
  expect(solver.solve(deal(number, HARD), 'fast').kind).toBe('winnable');
});

test('deal 1214 with one cell, whose proof does not fit the browser’s budget, is won all the same', () => {
  expect(solver.solve(deal(1214, rulesOf({ cells: 1 })), 'fast').kind).toBe('winnable');
});
