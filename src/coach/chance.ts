// The estimate of how often a careful person would win a position.

import { safeMoves } from '../engine/homing';
import { playAll } from '../engine/move';
import { isDecided, type Position } from '../engine/position';
import type { Question } from '../engine/verdict';
import { factOf, type Knowledge } from './knowledge';

/** From here on, the danger has passed. */
export const SAFE_CHANCE = 0.9;

const settledPositions = new WeakMap<Position, Position>();

/** With the safe cards home. The simulated players send those at once, so both have the same chance. */
export function settled(position: Position): Position {
  const known = settledPositions.get(position) ?? playAll(position, safeMoves(position));
  settledPositions.set(position, known);
  return known;
}

/** It knows nothing of proved losses. A position with only cards to send home needs no estimate. */
export const estimateOf = (knowledge: Knowledge, position: Position): number | undefined =>
  isDecided(settled(position)) ? 1 : factOf(knowledge, settled(position)).chance;

export const chanceQuestion = (knowledge: Knowledge, position: Position): Question | undefined =>
  estimateOf(knowledge, position) === undefined ? { position: settled(position), mode: 'chance' } : undefined;

/** Along a line whose positions are proved lost from the step `lost` on. */
export const chancesAlong = (
  knowledge: Knowledge,
  positions: readonly Position[],
  lost: number,
): (number | undefined)[] =>
  positions.map((position, step) => (step >= lost ? 0 : estimateOf(knowledge, position)));
