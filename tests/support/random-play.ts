import fc from 'fast-check';
import { deal } from '../../src/engine/deal';
import { legalMoves, play } from '../../src/engine/move';
import { CLASSIC, HARD } from '../../src/engine/rules';
import { replay } from '../../src/formats/notation';
import { WIN_6729 } from './boards';

export const SEEDED = { seed: 6729, numRuns: 100 };

export function wander(start, picks) {
  return picks.reduce((position, pick) => {
    const moves = legalMoves(position);
    return moves.length > 0 ? play(position, moves[pick % moves.length]) : position;
  }, start);
}

// Random moves from a deal soon jam, so half the walks begin along a win, among runs and empty columns.
const starts = fc.oneof(
  fc
    .tuple(fc.integer({ min: 1, max: 32000 }), fc.constantFrom(HARD, CLASSIC))
    .map(([number, rules]) => deal(number, rules)),
  fc.nat(WIN_6729.length - 5).map((length) => replay(deal(6729), WIN_6729.slice(0, length)).after),
);

export const positions = fc
  .tuple(starts, fc.array(fc.nat(), { maxLength: 30, size: 'max' }))
  .map(([start, picks]) => wander(start, picks));
