// Writes grades.json and levels.json in src/tables, and prints the evidence for their order. docs/tables.md has the method.

import { writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal';
import { seededDraw } from '../tests/support/careless';
import { winRate } from './beginner';
import { mean } from './bench/figures';
import easyDeals from './easy-deals.json' with { type: 'json' };
import { fewestCells } from './fewest-cells';
import { effortOf, PATIENCE } from './patient';

const DEALS = Array.from({ length: 32_000 }, (_, index) => index + 1);
const GAMES = 10;
const EXPERT = 3200;
const TOUGH = 9600;
const SAMPLE = 200;
/** Each grade is cut into so many levels of equal size. */
const LEVELS_IN_GRADE = [1, 8, 10, 11];

function effortsOf(number, seed) {
  const position = deal(number);
  const draw = seededDraw(Math.imul(seed + number, 0x9e3779b1));
  return Array.from({ length: GAMES }, () => effortOf(position, draw));
}

const winsOf = (efforts, patience) => efforts.filter((effort) => effort <= patience).length / efforts.length;

const easy = new Set(easyDeals);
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

const levels = DEALS.map(() => 1);
for (const grade of [1, 2, 3]) {
  const easiestFirst = hardestFirst.filter(({ number }) => grades[number - 1] === grade).reverse();
  const below = LEVELS_IN_GRADE.slice(0, grade).reduce((sum, count) => sum + count);
  for (const [place, { number }] of easiestFirst.entries())
    levels[number - 1] = below + 1 + Math.floor((place * LEVELS_IN_GRADE[grade]) / easiestFirst.length);
}
writeFileSync('src/tables/levels.json', `"${levels.map((level) => level.toString(36)).join('')}"\n`);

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
