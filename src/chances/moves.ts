// A simulated player's game, as moves of the engine.

import { freeCells, spaces } from '../engine/choices';
import { safeMoves } from '../engine/homing';
import { type Move, moveOf, playAll } from '../engine/move';
import { FIRST_HOME, type Pile } from '../engine/pile';
import { type Position, pileOf } from '../engine/position';
import { type Board, TO_CELL, TO_HOME, TO_SPACE } from './board';

function pileFor(position: Position, onto: number): Pile {
  if (onto === TO_HOME) return FIRST_HOME;
  if (onto === TO_CELL) return freeCells(position)[0];
  return onto === TO_SPACE ? spaces(position)[0] : pileOf(position, onto);
}

/** The first moves of the game that led to `end`, up to so many choices. The safe cards go home after each. */
export function movesTo(start: Position, end: Board, choices = Number.POSITIVE_INFINITY): Move[] {
  const boards: Board[] = [];
  for (let board = end; board.before; board = board.before) boards.push(board);
  const moves = safeMoves(start);
  let position = playAll(start, moves);
  for (const { card, onto } of boards.reverse().slice(0, choices)) {
    const chosen = moveOf(position, card, pileFor(position, onto));
    const turn = [chosen, ...safeMoves(playAll(position, [chosen]))];
    moves.push(...turn);
    position = playAll(position, turn);
  }
  return moves;
}
