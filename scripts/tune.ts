// Fits one set of the solver's weights with an evolution strategy, and writes it to src/solver/weights.json.
// Usage: npm run tune -- SET [GENERATIONS]. It counts nodes and moves, not time, so a run can be repeated.

import { readFileSync, writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal';
import { CLASSIC, GAMES, HARD, rulesOf } from '../src/engine/rules';
import { Beam } from '../src/solver/beam';
import { Frontier } from '../src/solver/frontier';
import { Solver } from '../src/solver/solver';
import { searchOf, stagesFor } from '../src/solver/stages';
import { Tree } from '../src/solver/tree';
import { WEIGHTS } from '../src/solver/weights';
import { carelessPosition, seededDraw } from '../tests/support/careless';

const FILE = 'src/solver/weights.json';
/** Far from the 32,000 and from the deals that the benchmark holds out. */
const FIRST_DEAL = 10_000_000;
const CANDIDATES = 20;
const PARENTS = 6;
const BEAM_WIDTH = 48;
const [name, generations = 40] = process.argv.slice(2);
if (!(name in WEIGHTS)) throw new Error(`Name a set of weights: ${Object.keys(WEIGHTS).join(', ')}.`);

const tree = new Tree();
const frontier = new Frontier();
const draw = seededDraw(1);
/** A set that is not one of classic FreeCell's is the first stage of its own game. */
const OTHER_RULES = { 'one-cell': { cells: 1 }, 'two-cells': { cells: 2 } };
const isCousin = name in OTHER_RULES || GAMES.includes(name);
const rules = isCousin ? rulesOf(OTHER_RULES[name] ?? { game: name }) : CLASSIC;
/** A set that no early fast stage uses is one of par's. */
const STAGES = stagesFor(
  rules,
  stagesFor(rules)
    .slice(0, 3)
    .some((stage) => stage.weights === name)
    ? 'fast'
    : 'short',
);
const stageIndex = STAGES.findIndex((stage) => stage.weights === name);
const earlier = STAGES.slice(0, Math.max(stageIndex, 0)).map((stage) => [
  searchOf(stage, WEIGHTS[stage.weights], tree, frontier),
  stage.budget,
]);

function wins(search, position, budget) {
  search.begin(position, budget);
  return search.run(Number.POSITIVE_INFINITY) === 'won';
}

/** A stage learns on what the earlier ones leave over. The careful one also meets three cells and careless play. */
const isLate = stageIndex === 3;
const solver = new Solver(20_000);
let nextDeal = FIRST_DEAL;
function lessons(count) {
  const positions = [];
  while (positions.length < count) {
    const start = deal(nextDeal++, isLate && nextDeal % 16 === 0 ? HARD : rules);
    // No weights make a proof of a loss any shorter.
    if (isCousin && solver.solve(start, 'fast').kind !== 'winnable') continue;
    const position = isLate && nextDeal % 16 === 1 ? carelessPosition(start, draw) : start;
    if (!earlier.some(([search, budget]) => wins(search, position, budget))) positions.push(position);
  }
  return positions;
}

function costOf(weights, positions) {
  const search =
    stageIndex < 0 ? new Beam(tree, weights, 'eager') : searchOf(STAGES[stageIndex], weights, tree, frontier);
  const budget = stageIndex < 0 ? BEAM_WIDTH : Math.min(STAGES[stageIndex].budget, 3000);
  const cost = (position) => {
    const isWon = wins(search, position, budget);
    if (stageIndex < 0) return isWon ? search.line(position).length : 92;
    // A beam that dies early has saved nothing.
    return isWon ? tree.size : 3 * budget * (STAGES[stageIndex].search === 'beam' ? 60 : 1);
  };
  return positions.reduce((sum, position) => sum + cost(position), 0) / positions.length;
}

const keys = Object.keys(WEIGHTS[name]);
const weightsOf = (values) => Object.fromEntries(keys.map((key, index) => [key, Math.round(values[index])]));
const bell = () => Array.from({ length: 12 }, () => draw(1000) / 1000).reduce((a, b) => a + b) - 6;
const mayBeNegative = (key) => !['age', 'step', 'stale'].includes(key);
let centre = keys.map((key) => WEIGHTS[name][key]);

for (let generation = 0; generation < generations; generation++) {
  const positions = lessons(stageIndex < 0 ? 60 : isCousin ? 150 : [1500, 500, 160, 100, 80][stageIndex]);
  const reach = 0.3 - (0.2 * generation) / generations;
  const steps = Array.from({ length: CANDIDATES / 2 }, () =>
    centre.map((value) => bell() * reach * (Math.abs(value) + 6)),
  );
  const ranked = steps
    .flatMap((step) => [1, -1].map((sign) => centre.map((value, index) => value + sign * step[index])))
    .map((values) => values.map((value, index) => (mayBeNegative(keys[index]) ? value : Math.max(value, 0))))
    .map((values) => ({ values, cost: costOf(weightsOf(values), positions) }))
    .sort((a, b) => a.cost - b.cost);
  centre = centre.map(
    (_, index) => ranked.slice(0, PARENTS).reduce((sum, { values }) => sum + values[index], 0) / PARENTS,
  );
  console.log(
    `${name} ${generation + 1}/${generations}: median cost ${ranked[CANDIDATES / 2].cost.toFixed(2)}`,
  );
}
const all = { ...JSON.parse(readFileSync(FILE, 'utf8')), [name]: weightsOf(centre) };
writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
