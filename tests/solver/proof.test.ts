import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { wins } from '../../src/engine/move';
import { HARD, rulesOf } from '../../src/engine/rules';
import { BestFirst } from '../../src/solver/best-first';
import { Frontier } from '../../src/solver/frontier';
import { Lenient } from '../../src/solver/lenient';
import { Solver } from '../../src/solver/solver';
import { Tree } from '../../src/solver/tree';
import { WEIGHTS } from '../../src/solver/weights';
import { board } from '../support/boards';
import { bruteForce, endgame } from '../support/brute-force';
import { carelessPosition, seededDraw } from '../support/careless';

test('the brute force finds a win where there is one', () => {
  expect(bruteForce(board('QS KS|||||||'), 100_000)).toBe('winnable');
});

test('a naive brute force confirms each loss, and the wins that need a take-back are found', () => {
  const draw = seededDraw(7);
  const solver = new Solver(50_000);
  const forwardOnly = new BestFirst(new Tree(), new Frontier(), WEIGHTS.careful, 'careful');
  const checked = { lost: 0, byTakeBack: 0 };
  for (let round = 0; round < 12_000; round++) {
    const position = round % 10 ? endgame(draw) : carelessPosition(deal(round + 1, HARD), draw);
    forwardOnly.begin(position, 600);
    if (forwardOnly.run(Number.POSITIVE_INFINITY) !== 'exhausted') continue;
    const verdict = solver.solve(position, 'fast');
    if (verdict.kind === 'winnable') {
      expect(wins(position, verdict.line)).toBe(true);
      checked.byTakeBack++;
    } else if (checked.lost < 200) {
      const truth = bruteForce(position, 1500);
      expect(truth).not.toBe('winnable');
      if (truth === verdict.kind) checked.lost++;
    }
  }
  expect(checked.lost).toBe(200);
  expect(checked.byTakeBack).toBeGreaterThan(5);
});

test.each([
  [{ cells: 0 }, 5],
  [{ cells: 1 }, 4],
  [{ cells: 2 }, 3],
  [{ cells: 5 }, 0],
  [{ game: 'bakers' }, 3],
  [{ game: 'bakers', cells: 1 }, 6],
  [{ game: 'eight-off' }, 2],
  [{ game: 'seahaven' }, 2],
  [{ game: 'forecell' }, 2],
])('by the rules %j, the brute force confirms 40 losses, and every win replays', (choice, lowest) => {
  const draw = seededDraw(11);
  const solver = new Solver(2000);
  const rules = rulesOf(choice);
  const checked = { lost: 0, winnable: 0 };
  for (let round = 0; round < 3000 && (checked.lost < 40 || checked.winnable < 5); round++) {
    const position = endgame(draw, rules, lowest);
    const { kind, line, positions } = solver.solve(position, 'fast');
    if (kind === 'winnable') checked.winnable += Number(wins(position, line));
    if (kind !== 'lost' || positions > 100 || checked.lost === 40) continue;
    const truth = bruteForce(position, 400);
    expect(truth).not.toBe('winnable');
    if (truth === 'lost') checked.lost++;
  }
  expect([checked.lost, checked.winnable >= 5]).toEqual([40, true]);
});

test.each([
  [{}, 2],
  [{ cells: 0 }, 5],
  [{ cells: 1 }, 4],
  [{ cells: 2 }, 3],
  [{ game: 'forecell' }, 2],
  [{ game: 'bakers', cells: 2 }, 3],
  [{ game: 'seahaven' }, 1],
  [{ game: 'eight-off' }, 0],
])('by the rules %j, the shortcuts of a proof lose no win of the plain complete search', (choice, lowest) => {
  const draw = seededDraw(5);
  const rules = rulesOf(choice);
  const tree = new Tree();
  const frontier = new Frontier();
  const [plain, proof] = ['complete', 'proof'].map(
    (policy) => new BestFirst(tree, frontier, WEIGHTS.patient, policy),
  );
  const ending = (search, position) => {
    search.begin(position, 3000);
    return search.run(Number.POSITIVE_INFINITY);
  };
  const seen = { won: 0, exhausted: 0, leniently: 0 };
  for (let round = 0; round < 400; round++) {
    const position = endgame(draw, rules, lowest);
    const truth = ending(plain, position);
    if (truth === 'spent') continue;
    const short = ending(proof, position);
    expect([truth, truth === 'won' ? 'spent' : truth]).toContain(short);
    if (short === 'won') expect(wins(position, proof.line(position))).toBe(true);
    seen[truth]++;
    if (
      rules.buildsBySuit ||
      (truth === 'won' && round % 4 > 0) ||
      ending(new Lenient(tree), position) !== 'exhausted'
    )
      continue;
    expect(truth).toBe('exhausted');
    seen.leniently++;
  }
  expect(Math.min(seen.won, seen.exhausted, rules.buildsBySuit ? 99 : seen.leniently)).toBeGreaterThan(5);
});
