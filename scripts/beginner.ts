// A simulated beginner, who never looks ahead and never undoes. The catalogue calls a deal easy when it wins often.
import { Frontier } from '../src/solver/frontier';
import { scores, steps } from '../src/solver/options';
import { edgeOf, Tree } from '../src/solver/tree';
import { Walk } from '../src/solver/walk';
import { WEIGHTS } from '../src/solver/weights';
import { cardsLeft } from '../src/solver/workspace';

const PATIENCE = 120;
/** The largest whim that is added to a move's score. */
export const WHIM = 24;
/** Digs for the next card, builds runs and is wary of cells. These are set, not fitted, so tuning leaves them be. */
export const HABITS = {
  ...Object.fromEntries(Object.keys(WEIGHTS.first).map((feature) => [feature, 0])),
  ...{ freesWanted: 24, overWanted: 4, unfit: 12, partRun: 12, space1: 10, space2: 10 },
  ...{ cell1: 14, cell2: 16, cell3: 18, cell4: 22 },
};

const walk = new Walk(new Tree(), HABITS, 'eager');
const choices = new Frontier();

function playsToAWin(position, draw) {
  walk.begin(position, PATIENCE + 1);
  for (let move = 0; move < PATIENCE && cardsLeft() > 0; move++) {
    const count = walk.listOptions();
    choices.clear(count);
    for (let index = 0; index < count; index++)
      choices.push(edgeOf(walk.node, steps[index]), scores[index] + draw(WHIM));
    let edge = choices.pop();
    while (edge !== 0 && !walk.follow(edge)) edge = choices.pop();
    if (edge === 0) return false;
  }
  return cardsLeft() === 0;
}

/** The moves of one game, as far as the beginner gets. */
export function beginnersLine(position, draw) {
  playsToAWin(position, draw);
  return walk.lineTo(walk.tree.size, position);
}

export function winRate(position, games, draw) {
  let wins = 0;
  for (let game = 0; game < games; game++) if (playsToAWin(position, draw)) wins++;
  return wins / games;
}
