// The independent search. It knows only the engine's rules, and shares no code with the solver's search for a goal.
import { rankOf, suitOf } from '../../src/engine/card';
import { choicesOf } from '../../src/engine/choices';
import { play } from '../../src/engine/move';
import { FIRST_CELL, FIRST_HOME, homeOf, isHome } from '../../src/engine/pile';
import { meetsGoal } from '../../src/engine/puzzle-goal';
import { CLASSIC, fitsOn } from '../../src/engine/rules';

const group = (piles) =>
  piles
    .map((cards) => String.fromCharCode(...cards))
    .sort()
    .join('|');
const likeness = ({ piles }) =>
  group(piles.slice(0, FIRST_CELL)) + group(piles.slice(FIRST_CELL, FIRST_HOME));

const headsRun = (cards, at) => at === 0 || !fitsOn(CLASSIC, cards[at], cards[at - 1]);
const isWanted = (card, goal) => suitOf(card) === suitOf(goal) && card <= goal;

function runsOver(cards, goal) {
  const deepest = cards.findIndex((card) => isWanted(card, goal));
  if (deepest < 0) return 0;
  return cards.filter(
    (card, at) =>
      at > deepest && !isWanted(card, goal) && (headsRun(cards, at) || isWanted(cards[at - 1], goal)),
  ).length;
}

/** Whether a move takes a card that is wanted at home, or one off such a card. In a column puzzle, one off `column`. */
export const isDirect = ({ piles }, { card, from }, goal, column) =>
  goal.kind === 'column'
    ? from === column
    : !isHome(from) &&
      piles[from].slice(0, piles[from].indexOf(card) + 1).some((each) => isWanted(each, goal.card));

/** The columns that look the quickest to empty. */
export function shortestColumns({ piles }) {
  const runs = piles
    .slice(0, CLASSIC.columns)
    .map((cards) => cards.filter((_, at) => headsRun(cards, at)).length);
  return [...runs.keys()].filter((column) => runs[column] === Math.min(...runs));
}

/** The moves that a player can count at a glance: each run in the way, and each card that must go home. */
export function plainCount({ piles }, { kind, card }) {
  const columns = piles.slice(0, CLASSIC.columns);
  if (kind === 'column')
    return Math.min(...columns.map((cards) => cards.filter((_, at) => headsRun(cards, at)).length));
  return columns.reduce(
    (sum, cards) => sum + runsOver(cards, card),
    rankOf(card) - piles[homeOf(card)].length,
  );
}

/**
 * Every position on a way that could still meet the goal in time, with the moves between them. `nodes[0]` is the
 * start. A node `solves` if it leads to the goal with a table that `canWin`. `count` may be given as 0, to prune nothing.
 */
export function graphOf({ start, goal, limit }, canWin, count = plainCount) {
  const known = new Map();
  const nodes = [];
  const visit = (position, made, needs) => {
    const key = made + likeness(position);
    if (known.has(key)) return known.get(key);
    const node = { position, made, needs, isGoal: meetsGoal(position, goal, limit - made), edges: [] };
    known.set(key, node);
    nodes.push(node);
    for (const move of node.isGoal || made === limit ? [] : choicesOf(position)) {
      const after = play(position, move);
      const left = count(after, goal);
      if (made + 1 + left <= limit) node.edges.push({ move, to: visit(after, made + 1, left) });
    }
    node.solves = node.isGoal ? canWin(position) : node.edges.some(({ to }) => to.solves);
    return node;
  };
  visit(start, 0, count(start, goal));
  return nodes;
}

/** The lines that solve it, each as its steps, up to `most` of them. */
export function solutionsOf(node, most) {
  if (node.isGoal) return [[]];
  const lines = [];
  for (const { move, to } of node.edges)
    if (to.solves && lines.length < most)
      lines.push(...solutionsOf(to, most - lines.length).map((rest) => [{ node, move }, ...rest]));
  return lines;
}
