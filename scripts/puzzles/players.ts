// Simulated players. Each sees some moves ahead, counts what is left there, and cannot tell that a table is lost.
import { bestPlace } from '../../src/engine/best-place';
import { isSameChoice } from '../../src/engine/choices';
import { isDirect, shortestColumns } from './graph';

export const DEPTHS = [1, 2, 3, 4, 6];

/** The exact chance that a player solves it who takes, at random, one of the moves that look best at this depth. */
export function chanceAt(depth, [root]) {
  const outlooks = Array.from({ length: depth }, () => new Map());
  const chances = new Map();
  const once = (known, node, find) => known.get(node) ?? known.set(node, find()).get(node);
  const outlook = (node, ahead) =>
    ahead === 0 || node.isGoal
      ? node.made + node.needs
      : once(outlooks[ahead], node, () => Math.min(...node.edges.map(({ to }) => outlook(to, ahead - 1))));
  const chance = (node) =>
    !node.solves || node.isGoal
      ? Number(node.solves)
      : once(chances, node, () => {
          const looks = node.edges.map(({ to }) => outlook(to, depth - 1));
          const best = node.edges.filter((_, index) => looks[index] === Math.min(...looks));
          return best.reduce((sum, { to }) => sum + chance(to), 0) / best.length;
        });
  return chance(root);
}

function fallsToTaps(node, goal, column) {
  if (!node.solves || node.isGoal) return node.solves;
  return node.edges.some(({ move, to }) => {
    const tapped =
      to.solves && isDirect(node.position, move, goal, column) && bestPlace(node.position, move.card);
    return (
      tapped &&
      !('kind' in tapped) &&
      isSameChoice(node.position, tapped, move) &&
      fallsToTaps(to, goal, column)
    );
  });
}

/** Whether it falls to taps alone, in any order, on the cards that are in the way or on a column that looks shortest. */
export const fallsToGreed = (root, goal) =>
  (goal.kind === 'column' ? shortestColumns(root.position) : [undefined]).some((column) =>
    fallsToTaps(root, goal, column),
  );
