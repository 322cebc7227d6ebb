// What a puzzle teaches and how hard it is, both from its solutions.

import { freeCells } from '../../src/engine/choices';
import { isLegal, lengthOf, moveOf, movesOfCard, playAll, runLimit } from '../../src/engine/move';
import { FIRST_HOME, isCell, isColumn, isHome } from '../../src/engine/pile';
import { isEmpty, topOf } from '../../src/engine/position';
import { THEMES } from '../../src/puzzles/puzzle';
import { isDirect, solutionsOf } from './graph';

const MOST_LINES = 60;

const isOnParent = (position, { to }) => isColumn(to) && !isEmpty(position, to);
const keeps = (node, { card, to }) =>
  node.edges.some((edge) => edge.to.solves && edge.move.card === card && edge.move.to === to);

/** Whether one step of a solution shows an idea. */
const SHOWS = {
  builds: ({ node, move }) => isOnParent(node.position, move),
  parks: ({ move }) => isCell(move.to),
  /** A run that needs every free cell. */
  run: ({ node: { position }, move }) =>
    lengthOf(position, move) > 1 && lengthOf(position, move) === runLimit(position, move.to),
  /** A cell is freed, though that brings the goal no nearer. */
  room: ({ node, move }) => isCell(move.from) && !isHome(move.to) && freeCells(node.position).length < 2,
  /** The card has two parents, and only one will do. */
  parent: ({ node, move }) =>
    isOnParent(node.position, move) &&
    movesOfCard(node.position, move.card).some(
      (other) => isOnParent(node.position, other) && !keeps(node, other),
    ),
  /** A card that could go home is built on. */
  'hold-back': ({ node: { position }, move }, line) => {
    const parent = isOnParent(position, move) ? topOf(position, move.to) : undefined;
    return (
      parent !== undefined &&
      isLegal(position, moveOf(position, parent, FIRST_HOME)) &&
      !line.some((step) => step.move.card === parent && isHome(step.move.from))
    );
  },
  'take-back': ({ move }) => isHome(move.from),
};

/** Whether a line could show one of the rare ideas, as far as can be told without the other solutions. */
export function mayBeRare(start, moves) {
  const line = moves.map((move, made) => ({
    move,
    node: { position: playAll(start, moves.slice(0, made)), edges: [] },
  }));
  const isChoice = ({ node: { position }, move }) =>
    isOnParent(position, move) &&
    movesOfCard(position, move.card).filter((each) => isOnParent(position, each)).length > 1;
  return line.some((step) => isChoice(step) || isHome(step.move.from) || SHOWS['hold-back'](step, line));
}

const sentHome = (line) => line.filter(({ move }) => isHome(move.to)).length;

export function featuresOf({ goal, limit }, nodes) {
  // The first is the one that is shown, and a card that can go home is best seen to.
  const lines = solutionsOf(nodes[0], MOST_LINES + 1).sort((a, b) => sentHome(b) - sentHome(a));
  const always = (idea) => lines.every((line) => line.some((step) => SHOWS[idea](step, line)));
  const ends = nodes.filter(({ isGoal }) => isGoal);
  const hasTrap = ends.some(({ solves }) => !solves);
  const own = { digging: goal.kind === 'card', column: goal.kind === 'column', trap: hasTrap };
  return {
    lines,
    always,
    limit,
    /** Moves that bring the goal no nearer, by the count of what is in the way. */
    quiet: limit - nodes[0].needs,
    /** Moves that are made away from the goal, in the solution that has fewest. */
    aside: Math.min(
      ...lines.map(
        (line) =>
          line.filter(({ node, move }) => !isDirect(node.position, move, goal, line.at(-1).move.from)).length,
      ),
    ),
    /** Positions that look as if they could do it in time, for each one that can. */
    decoys: nodes.length / nodes.filter(({ solves }) => solves).length,
    themes: THEMES.filter((theme) => own[theme] ?? always(theme)),
  };
}

/** An estimate. The weights are set by judgement, and only checked against the simulated players. */
export function ratingOf({ limit, quiet, aside, decoys, themes }) {
  const surprise = { 'take-back': 150, trap: 120, 'hold-back': 40 };
  const extra = themes.reduce((sum, theme) => sum + (surprise[theme] ?? 0), 0);
  return 10 * Math.round((420 + 85 * limit + 65 * (quiet + aside) + 70 * Math.log2(decoys) + extra) / 10);
}
