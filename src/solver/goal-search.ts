// Finds every way to a puzzle's goal in classic FreeCell. Unlike the other searches, it makes no move by itself.

import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { FIRST_CELL, isCell } from '../engine/pile';
import type { Position } from '../engine/position';
import type { PuzzleGoal } from '../engine/puzzle-goal';
import { words } from './arrays';
import {
  cardOfStep,
  codeAt,
  codeOfStep,
  KEY_WORDS,
  NONE,
  ON_CELL,
  ON_HOME,
  ON_PARENT,
  ON_SPACE,
  stepOf,
} from './key';
import { MOST_OPTIONS } from './options';
import { run } from './stacks';
import { isExposed, take } from './sweep';
import { edgeOf, type Tree } from './tree';
import { become, key, move, next, parents, pile, pileFor, rules, setUp, top, under } from './workspace';

const probe = words(KEY_WORDS);
const SLICE = 512;

/** The fewest moves that could empty a column: one for each of its runs. */
function movesToSpace(): number {
  let least = NONE;
  for (let column = 0; column < rules.columns; column++) {
    let runs = 0;
    for (let card = top[column]; card !== NONE; card = under[card]) if (run[card] === 1) runs++;
    least = Math.min(least, runs);
  }
  return least;
}

const leadsTo = (card: Card, goal: Card): boolean => card <= goal && (card & 3) === (goal & 3);

/** The fewest moves that could send a card home: one for each card that must go, and one for each run over those. */
function movesToHome(goal: Card): number {
  let moves = (goal + 4 - next[goal & 3]) >> 2;
  for (let column = 0; column < rules.columns; column++) {
    let runs = 0;
    for (let card = top[column]; card !== NONE; card = under[card]) {
      if (leadsTo(card, goal)) [moves, runs] = [moves + runs, 0];
      else if (run[card] === 1 || leadsTo(under[card], goal)) runs++;
    }
  }
  return moves;
}

/** Every legal move on the workspace, but for those that only shift a card or a column. */
function legalSteps(): number[] {
  const steps: number[] = [];
  const movable: [card: Card, length: number][] = [];
  let free = 0;
  let spaces = 0;
  for (let column = 0; column < rules.columns; column++) {
    if (top[column] === NONE) spaces++;
    for (let card = top[column], length = 1; length <= run[top[column]]; card = under[card])
      movable.push([card, length++]);
  }
  for (let cell = FIRST_CELL; cell < rules.cellsEnd; cell++) {
    if (top[cell] === NONE) free++;
    else movable.push([top[cell], 1]);
  }
  for (const wanted of next) if (wanted >= 4) movable.push([wanted - 4, 1]);
  const longest = (free + 1) << spaces;
  for (const [card, length] of movable) {
    if (length > longest) continue;
    if (length === 1 && next[card & 3] === card) steps.push(stepOf(card, ON_HOME));
    for (const side of [0, 1]) {
      const parent = parents[2 * card + side];
      if (pile[parent] < FIRST_CELL && isExposed(parent)) steps.push(stepOf(card, ON_PARENT + side));
    }
    if (length === 1 && free > 0 && !isCell(pile[card])) steps.push(stepOf(card, ON_CELL));
    if (spaces > 0 && length <= longest >> 1 && codeAt(key, card) !== ON_SPACE)
      steps.push(stepOf(card, ON_SPACE));
  }
  return steps;
}

function lineOf(start: Position, steps: readonly number[]): Move[] {
  setUp(start);
  return steps.map((step) => {
    const card = cardOfStep(step);
    const made = { card, from: pile[card], to: pileFor(card, codeOfStep(step)) };
    move(card, made.to);
    return made;
  });
}

/**
 * A shortest line to each position that meets the goal within `limit` moves, shortest first. Undefined if that
 * takes more than `budget` positions. It searches by breadth, and drops what could not get there in time.
 */
export function* linesToGoal(
  tree: Tree,
  start: Position,
  goal: PuzzleGoal,
  limit: number,
  budget: number,
): Generator<void, Move[][] | undefined> {
  const movesNeeded = goal.kind === 'card' ? () => movesToHome(goal.card) : movesToSpace;
  const ends: number[] = [];
  tree.clear(budget + MOST_OPTIONS);
  setUp(start);
  tree.add(key, tree.vacancyFor(key), 0);
  for (let node = 1; node <= tree.size; node++) {
    if (tree.size > budget) return undefined;
    if (node % SLICE === 0) yield;
    tree.copyKey(node, probe);
    become(probe);
    if (movesNeeded() <= 0) {
      ends.push(node);
      continue;
    }
    for (const step of legalSteps()) {
      const card = cardOfStep(step);
      const from = pile[cardOfStep(step)];
      take(step);
      const vacancy = tree.depth(node) + movesNeeded() <= limit ? tree.vacancyFor(key) : -1;
      if (vacancy >= 0) tree.add(key, vacancy, edgeOf(node, step));
      move(card, from);
    }
  }
  return ends.map((node) => lineOf(start, tree.pathTo(node)));
}
