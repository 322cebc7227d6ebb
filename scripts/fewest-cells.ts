import { deal } from '../src/engine/deal';
import { rulesOf } from '../src/engine/rules';
import { Solver } from '../src/solver/solver';

const solver = new Solver(200_000);

/** With which the solver wins a numbered deal. It is a measure of difficulty that owes nothing to any simulated player. */
export const fewestCells = (number) =>
  [0, 1, 2, 3].find((cells) => solver.solve(deal(number, rulesOf({ cells })), 'fast').kind === 'winnable') ??
  4;
