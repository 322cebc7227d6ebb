// Writes assets/puzzles.json, and prints the evidence for its ratings. docs/puzzles.md has the method.

import { writeFileSync } from 'node:fs';
import { nextFor } from '../../src/engine/homing';
import { isLegal, moveOf } from '../../src/engine/move';
import { homeOf } from '../../src/engine/pile';
import { PUZZLES, THEMES } from '../../src/puzzles/puzzle';
import { mean } from '../bench/figures';
import { problemsOf } from './candidates';
import { mayBeRare, ratingOf } from './features';
import { LESSONS } from './lessons';
import { chanceAt, DEPTHS, fallsToGreed } from './players';

const DEALS = 2200;
/** How many of each limit. The first rungs are apart from these, and a greedy player may solve them. */
const QUOTAS = { 3: 190, 4: 350, 5: 400, 6: 370, 7: 300, 8: 230, 9: 150, 10: 60, 11: 20 };
const FIRST_RUNGS = 30;
const RARE = ['column', 'parent', 'hold-back', 'take-back'];

const pool = Object.fromEntries(Object.keys(QUOTAS).map((limit) => [limit, { rare: [], common: [] }]));
const rungs = [];
const forLessons = Object.fromEntries(Object.keys(LESSONS).map((name) => [name, []]));

const entryOf = (problem, features) => ({
  limit: problem.limit,
  card: problem.goal.card ?? 0,
  lines: features.lines.length,
  rating: ratingOf(features),
  themes: features.themes,
  written: problem.write(features.lines[0]),
  chances: DEPTHS.map((depth) => chanceAt(depth, features.nodes)),
});

/** A goal whose first card can go home at once is only a shorter puzzle with a move in front. */
const isPadded = ({ start, goal }) =>
  goal.kind === 'card' &&
  nextFor(start, homeOf(goal.card)).some((card) => isLegal(start, moveOf(start, card, homeOf(card))));

const isWorthSolving = ({ goal }, { nodes, lines, limit }) =>
  lines.length <= 2 * limit && !fallsToGreed(nodes[0], goal) && chanceAt(1, nodes) <= 0.2;

for (let number = 1; number <= DEALS; number++) {
  // Two puzzles with one goal in one deal, or on one position, would be much the same.
  const taken = new Set();
  for (const problem of problemsOf(number)) {
    const { start, goal, limit, wins } = problem;
    const aim = goal.kind === 'card' ? homeOf(goal.card) : goal.kind;
    const hasRoom = pool[limit] && pool[limit].common.length < QUOTAS[limit] && taken.size < 6;
    if (
      taken.has(aim) ||
      taken.has(start) ||
      !(limit <= 4 || hasRoom || aim === 'column' || mayBeRare(start, wins[0]))
    )
      continue;
    const features = problem.check();
    const kind = features.themes.some((theme) => RARE.includes(theme)) ? 'rare' : 'common';
    const entry = entryOf(problem, features);
    for (const [name, [, suits]] of Object.entries(LESSONS))
      if (suits(features)) forLessons[name].push(entry);
    if (!pool[limit] || isPadded(problem)) continue;
    const isRung =
      limit === 3 &&
      features.quiet === 0 &&
      features.decoys === 1 &&
      rungs.length < 2 * FIRST_RUNGS &&
      taken.size === 0;
    const list = isRung
      ? rungs
      : isWorthSolving(problem, features) && (kind === 'rare' || hasRoom) && pool[limit][kind];
    if (list) list.push(entry);
    if (list) taken.add(aim).add(start);
  }
}

const used = new Set();
function take(entries, count) {
  const taken = entries.filter((entry) => !used.has(entry)).slice(0, count);
  for (const entry of taken) used.add(entry);
  return taken;
}

/** Of those nearest the limit that is wanted, the easiest, and then the one with the lowest card. */
function positionFor(name, wanted) {
  const deals = [...used].map(({ written }) => written[0]);
  const fresh = forLessons[name].filter(({ written }) => !deals.includes(written[0]));
  const nearness = ({ limit }) => Math.abs(limit - wanted);
  return take(
    fresh.sort((a, b) => nearness(a) - nearness(b) || a.rating - b.rating || a.card - b.card),
    1,
  )[0].written;
}

const lessons = Object.fromEntries(
  Object.entries(LESSONS).map(([name, [limits]]) => [name, limits.map((limit) => positionFor(name, limit))]),
);
const rarity = ({ themes }) => Number(themes.some((theme) => theme !== 'column' && RARE.includes(theme)));
const rarestFirst = (entries) => entries.toSorted((a, b) => rarity(b) - rarity(a));
const firsts = take(rungs, FIRST_RUNGS);
const chosen = Object.entries(QUOTAS).flatMap(([limit, quota]) =>
  take([...rarestFirst(pool[limit].rare).slice(0, Math.floor(quota * 0.7)), ...pool[limit].common], quota),
);
// Where a limit has too few, others make up the number.
const spare = Object.values(pool).flatMap(({ rare, common }) => [...rare, ...common]);
chosen.push(...take(spare, PUZZLES - FIRST_RUNGS - chosen.length));
const byRating = (a, b) => a.rating - b.rating || a.written[0] - b.written[0];
const ladder = [...firsts.sort(byRating), ...chosen.sort(byRating)];
if (ladder.length !== PUZZLES) throw new Error(`${DEALS} deals give only ${ladder.length} puzzles.`);
const rows = ladder.map(({ rating, themes, written }) => JSON.stringify([rating, themes, ...written]));
writeFileSync(
  'assets/puzzles.json',
  `{"lessons":${JSON.stringify(lessons)},\n"puzzles":[\n${rows.join(',\n')}\n]}\n`,
);

const sixth = ladder.length / 6;
console.table(
  Array.from({ length: 6 }, (_, index) => ladder.slice(index * sixth, (index + 1) * sixth)).map((band) => ({
    ratings: `${band[0].rating}-${band.at(-1).rating}`,
    moves: mean(band.map(({ limit }) => limit)).toFixed(1),
    solutions: mean(band.map(({ lines }) => lines)).toFixed(1),
    ...Object.fromEntries(
      DEPTHS.map((depth, index) => [
        `sees ${depth}, solves (%)`,
        (100 * mean(band.map(({ chances }) => chances[index]))).toFixed(0),
      ]),
    ),
  })),
);
console.table(
  Object.fromEntries(
    THEMES.map((theme) => [theme, ladder.filter(({ themes }) => themes.includes(theme)).length]),
  ),
);
