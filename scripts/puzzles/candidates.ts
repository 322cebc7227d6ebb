// Positions from a beginner's play, each with a goal and its proved limit.
import { cardOf, SUITS } from '../../src/engine/card';
import { freeCells, spaces } from '../../src/engine/choices';
import { deal } from '../../src/engine/deal';
import { playAll } from '../../src/engine/move';
import { FIRST_HOME } from '../../src/engine/pile';
import { cardsLeft } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';
import { makeMoves } from '../../src/formats/notation';
import { linesToGoal } from '../../src/solver/goal-search';
import { Solver } from '../../src/solver/solver';
import { Tree } from '../../src/solver/tree';
import { seededDraw } from '../../tests/support/careless';
import { beginnersLine } from '../beginner';
import { featuresOf } from './features';
import { graphOf, plainCount } from './graph';

const LONGEST = 11;
/** Small enough that a hint and a verdict come at once in any browser. */
const GOAL_BUDGET = 5000;
const PROOF_BUDGET = 2500;
const MOST_ENDS = 40;
const MOST_QUIET = 3;
const MOST_WINS = 3;
/** A way to the goal that loses must be seen to lose, or the puzzle is a guess. */
const PLAIN_LOSS = 40;
const TALLEST = 11;

const solver = new Solver(PROOF_BUDGET);
const tree = new Tree();
const verdictOf = (position) => solver.solve(position, 'fast').kind;

function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The least limit for the goal, unless it is too high, too many positions meet it, or one of them is not plainly won or lost. */
function limitOf(start, goal) {
  const plain = plainCount(start, goal);
  for (let limit = plain; limit <= Math.min(plain + MOST_QUIET, LONGEST); limit++) {
    const lines = finished(linesToGoal(tree, start, goal, limit, GOAL_BUDGET));
    if (!lines || lines.length > MOST_ENDS) return undefined;
    const wins = [];
    for (const line of lines) {
      const { kind, positions } = solver.solve(playAll(start, line), 'fast');
      if (
        kind === 'unknown' ||
        positions > PLAIN_LOSS ||
        (kind === 'winnable' && wins.push(line) > MOST_WINS)
      )
        return undefined;
    }
    if (wins.length > 0) return { limit, wins };
  }
  return undefined;
}

function goalsIn(start) {
  const cards = SUITS.flatMap((suit) =>
    [1, 2].map((ahead) => cardOf(start.piles[FIRST_HOME + suit].length + ahead, suit)),
  );
  return [
    ...(spaces(start).length === 0 ? [{ kind: 'column' }] : []),
    ...cards.filter((card) => card < 52).map((card) => ({ kind: 'card', card })),
  ];
}

/** The second search must find the same least limit, and the same number of ways to end. */
function checked(problem, wins) {
  const nodes = graphOf(problem, (position) => verdictOf(position) === 'winnable');
  const ends = nodes.filter(({ isGoal, solves }) => isGoal && solves);
  if (ends.length !== wins || ends.some(({ made }) => made < problem.limit))
    throw new Error(`The two searches differ on ${JSON.stringify(problem)}.`);
  return { nodes, ...featuresOf(problem, nodes) };
}

/** Each problem of one deal. `check` runs the independent search, which is dear, and gives its features. */
export function* problemsOf(number) {
  const dealt = deal(number);
  const draw = seededDraw(number * 7919);
  const line = beginnersLine(dealt, draw).slice(0, 44);
  for (let made = 3 + draw(5); made <= line.length; made += 3 + draw(5)) {
    const start = playAll(dealt, line.slice(0, made));
    if (cardsLeft(start) < 30 || verdictOf(start) !== 'winnable') return;
    if (
      start.piles.some(({ length }) => length > TALLEST) ||
      freeCells(start).length + 2 * spaces(start).length > 3
    )
      continue;
    for (const goal of goalsIn(start)) {
      const found = limitOf(start, goal);
      if (!found) continue;
      const problem = { start, goal, limit: found.limit };
      const write = (steps) => [
        number,
        makeMoves(dealt, line.slice(0, made)).join(' '),
        goal.kind === 'card' ? makeCard(goal.card) : goal.kind,
        makeMoves(
          start,
          steps.map(({ move }) => move),
        ).join(' '),
      ];
      yield { ...problem, write, check: () => checked(problem, found.wins.length), wins: found.wins };
    }
  }
}
