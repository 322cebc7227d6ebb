// Writes src/tables/known-deals.json and scripts/easy-deals.json, and prints the evidence that the easy deals are easier.

import { writeFileSync } from 'node:fs';
import { largestSolver } from '../src/cli/report';
import { deal } from '../src/engine/deal';
import { takesBack } from '../src/engine/move';
import { HARD } from '../src/engine/rules';
import { BROWSER_BUDGET, Solver } from '../src/solver/solver';
import { seededDraw } from '../tests/support/careless';
import { winRate } from './beginner';
import { mean } from './bench/figures';

const EASY = 861;
const DEALS = Array.from({ length: 32_000 }, (_, index) => index + 1);
const solver = largestSolver();
const inBrowser = new Solver(BROWSER_BUDGET);

const best = (deals, count, games, seed) =>
  deals
    .map((number) => ({ number, rate: winRate(deal(number), games, seededDraw(seed + number)) }))
    .sort((a, b) => b.rate - a.rate || a.number - b.number)
    .slice(0, count)
    .map(({ number }) => number);

// A short heat picks out the deals that are worth a long final.
const easy = best(best(DEALS, 3500, 30, 0), EASY, 200, 1e6).sort((a, b) => a - b);

const needTakeBackWithThreeCells = [];
const lostWithThreeCells = DEALS.filter((number) => {
  const { kind, line } = solver.solve(deal(number, HARD), 'fast');
  if (kind === 'unknown') throw new Error(`Deal ${number} with three cells is beyond the solver's budget.`);
  if (kind === 'winnable' && inBrowser.solve(deal(number, HARD), 'fast').kind !== kind)
    throw new Error(`Hard ${number} would open as not sure.`);
  if (line && takesBack(line) && solver.needsTakeBack(deal(number, HARD)))
    needTakeBackWithThreeCells.push(number);
  return kind === 'lost';
});
writeFileSync('scripts/easy-deals.json', `${JSON.stringify(easy)}\n`);
const known = { lostWithThreeCells, needTakeBackWithThreeCells };
writeFileSync('src/tables/known-deals.json', `${JSON.stringify(known)}\n`);
console.log(`${lostWithThreeCells.length} deals are lost with three cells.`);

const evidence = (deals) => ({
  deals: deals.length,
  'beginner wins, fresh games (%)': mean(
    deals.map((number) => 100 * winRate(deal(number), 100, seededDraw(2e6 + number))),
  ).toFixed(1),
  'short line, first 100': mean(
    deals.slice(0, 100).map((number) => solver.solve(deal(number), 'short').line.length),
  ).toFixed(1),
});
console.table({
  easy: evidence(easy),
  'every 32nd other': evidence(DEALS.filter((number) => number % 32 === 0 && !easy.includes(number))),
});
