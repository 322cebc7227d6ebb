// Writes src/tables/scarce-deals.json: the first winnable deals of the rules under which few can be won.
import { writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal';
import { rulesOf } from '../src/engine/rules';
import { categoryOf } from '../src/record/table';
import { BROWSER_BUDGET, Solver } from '../src/solver/solver';

/** A deal that the game's own solver cannot decide is passed over, and named. */
const solver = new Solver(BROWSER_BUDGET);
const SCARCE = [
  ['freecell', 0, 500],
  ['bakers', 0, 100],
  ['bakers', 1, 500],
];

const lists = SCARCE.map(([game, cells, wanted]) => {
  const rules = rulesOf({ game, cells });
  const found = [];
  const undecided = [];
  for (let number = 1; found.length < wanted; number++) {
    const { kind } = solver.solve(deal(number, rules), 'fast');
    if (kind !== 'lost') (kind === 'winnable' ? found : undecided).push(number);
  }
  console.log(`${game} with ${cells} cells: ${wanted} of the first ${found.at(-1)} deals`);
  console.log(`  undecided: ${undecided.join(' ') || 'none'}`);
  return [categoryOf({ kind: 'variant', game, cells }), found];
});
writeFileSync('src/tables/scarce-deals.json', `${JSON.stringify(Object.fromEntries(lists))}\n`);
