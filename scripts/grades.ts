// Writes src/tables/grades.json, and prints the evidence for its order. docs/tables.md has the method.
import { writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal';
import { rulesOf } from '../src/engine/rules';
import { Frontier } from '../src/solver/frontier';
import { scores, steps } from '../src/solver/options';
import { Solver } from '../src/solver/solver';
import { edgeOf, Tree } from '../src/solver/tree';
import { Walk } from '../src/solver/walk';
import { cardsLeft } from '../src/solver/workspace';
import known from '../src/tables/known-deals.json' with { type: 'json' };
import { seededDraw } from '../tests/support/careless';
import { HABITS, WHIM, winRate } from './beginner';

const DEALS = Array.from({ length: 32_000 }, (_, index) => index + 1);
/** Players of rising skill, by how many positions each will look at in a game. They have the beginner's habits, and undo. */
const PATIENCE = [100, 250, 600, 1500];
const GAMES = 10;
const EXPERT = 3200;
const TOUGH = 9600;
const SAMPLE = 200;

const walk = new Walk(new Tree(), HABITS, 'eager');
const frontier = new Frontier();
const MOST = PATIENCE.at(-1);

/** How many positions one game takes. A more patient player plays the same game for longer, so one run serves all. */
function effortOf(position, draw) {
  walk.begin(position, MOST + 2);
  frontier.clear(MOST * 64);
  while (cardsLeft() > 0 && walk.tree.size <= MOST) {
    const count = walk.listOptions();
    for (let index = 0; index < count; index++)
      frontier.push(edgeOf(walk.node, steps[index]), scores[index] + draw(WHIM));
    let edge = frontier.pop();
    while (edge !== 0 && !walk.follow(edge)) edge = frontier.pop();
    if (edge === 0) break;
  }
  return cardsLeft() === 0 ? walk.tree.size : 2 * MOST;
}

function effortsOf(number, seed) {
  const position = deal(number);
  const draw = seededDraw(Math.imul(seed + number, 0x9e3779b1));
  return Array.from({ length: GAMES }, () => effortOf(position, draw));
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const winsOf = (efforts, patience) => efforts.filter((effort) => effort <= patience).length / efforts.length;

const easy = new Set(known.easy);
const hardestFirst = DEALS.filter((number) => !easy.has(number))
  .map((number) => ({ number, efforts: effortsOf(number, 0) }))
  .map(({ number, efforts }) => ({
    number,
    wins: mean(PATIENCE.map((patience) => winsOf(efforts, patience))),
    effort: mean(efforts.map(Math.log)),
  }))
  .sort((a, b) => a.wins - b.wins || b.effort - a.effort || a.number - b.number);
const grades = DEALS.map(() => 0);
for (const [place, { number }] of hardestFirst.entries())
  grades[number - 1] = place < EXPERT ? 3 : place < EXPERT + TOUGH ? 2 : 1;
writeFileSync('src/tables/grades.json', `"${grades.join('')}"\n`);

const solver = new Solver(200_000);
const fewestCells = (number) =>
  [0, 1, 2, 3].find((cells) => solver.solve(deal(number, rulesOf({ cells })), 'fast').kind === 'winnable') ??
  4;

function evidence(grade) {
  const all = DEALS.filter((number) => grades[number - 1] === grade);
  const sample = Array.from({ length: SAMPLE }, (_, index) => all[Math.floor((index * all.length) / SAMPLE)]);
  const efforts = sample.flatMap((number) => effortsOf(number, 1e6));
  const percent = (share) => (100 * share).toFixed(0);
  return {
    deals: all.length,
    'beginner wins (%)': percent(
      mean(sample.map((number) => winRate(deal(number), GAMES, seededDraw(2e6 + number)))),
    ),
    ...Object.fromEntries(
      PATIENCE.map((patience) => [`sees ${patience}`, percent(winsOf(efforts, patience))]),
    ),
    'fewest cells': mean(sample.map(fewestCells)).toFixed(2),
  };
}
console.table(
  Object.fromEntries(['easy', 'medium', 'tough', 'expert'].map((name, grade) => [name, evidence(grade)])),
);
