// Simulated players who have the beginner's habits, undo freely, and give up after so many positions.
import { Frontier } from '../src/solver/frontier';
import { scores, steps } from '../src/solver/options';
import { edgeOf, Tree } from '../src/solver/tree';
import { Walk } from '../src/solver/walk';
import { cardsLeft } from '../src/solver/workspace';
import { HABITS, WHIM } from './beginner';

/** Players of rising skill, by how many positions each will look at in a game. */
export const PATIENCE = [100, 250, 600, 1500];

const walk = new Walk(new Tree(), HABITS, 'eager');
const frontier = new Frontier();
const MOST = PATIENCE.at(-1);

/** How many positions one game takes. A more patient player plays the same game for longer, so one run serves all. */
export function effortOf(position, draw) {
  walk.begin(position, MOST + 2);
  frontier.clear(MOST * 64);
  while (cardsLeft() > 0 && walk.tree.size <= MOST) {
    const count = walk.listOptions();
    for (let index = 0; index < count; index++)
      frontier.push(edgeOf(walk.node, steps[index]), scores[index] + draw(WHIM));
    let edge = frontier.pop();
    while (edge !== 0 && !walk.follow(edge)) edge = frontier.pop();
    if (edge === 0) break;
  }
  return cardsLeft() === 0 ? walk.tree.size : 2 * MOST;
}
