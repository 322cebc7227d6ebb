// Writes src/tables/scarce-deals.json: the first winnable deals of the rules under which few can be won.
import { writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal';
import { rulesOf } from '../src/engine/rules';
import { ledgerOf } from '../src/record/table';
import { Solver } from '../src/solver/solver';

/** A deal that needs more than this is passed over, which also keeps the list quick to check. */
const solver = new Solver(5000);
const SCARCE = [
  ['freecell', 0, 500],
  ['bakers', 0, 100],
  ['bakers', 1, 500],
];

const lists = SCARCE.map(([game, cells, wanted]) => {
  const rules = rulesOf({ game, cells });
  const found = [];
  for (let number = 1; found.length < wanted; number++)
    if (solver.solve(deal(number, rules), 'fast').kind === 'winnable') found.push(number);
  console.log(`${game} with ${cells} cells: ${wanted} of the first ${found.at(-1)} deals`);
  return [ledgerOf({ kind: 'variant', game, cells }), found];
});
writeFileSync('src/tables/scarce-deals.json', `${JSON.stringify(Object.fromEntries(lists))}\n`);
