import { readFileSync } from 'node:fs';
import { graphOf } from '../../scripts/puzzles/graph';
import { visitTo } from '../../src/activities/puzzle/visit';
import { makeMoves } from '../../src/formats/notation';
import { numberedPuzzle } from '../../src/puzzles/collection';
import { Solver } from '../../src/solver/solver';

export const COLLECTION = JSON.parse(readFileSync('assets/puzzles.json', 'utf8'));
export const puzzle = (number) => numberedPuzzle(COLLECTION, number);
export const solutionOf = ({ start, solution }) => makeMoves(start, solution);

const solver = new Solver(50_000);
export const canWin = (position) => solver.solve(position, 'fast').kind === 'winnable';

/** The easiest puzzle with a theme. */
export const numberWith = (theme) => COLLECTION.puzzles.findIndex(([, themes]) => themes.includes(theme)) + 1;

/** A line that meets the goal in time and loses the game. */
export function trapOf(problem) {
  const find = (node) => {
    if (node.isGoal) return node.solves ? undefined : [];
    for (const { move, to } of node.edges) {
      const rest = find(to);
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return find(graphOf(problem, canWin)[0]);
}

let visits = 0;

export function pose(table, posed, choice = { by: 'number' }) {
  table.dispatch({ type: 'open-activity', overlay: visitTo(posed, `visit${++visits}`, choice) });
  return table;
}
