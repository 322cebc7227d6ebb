import { createHash } from 'node:crypto';
import { makeMoves } from '../../src/formats/notation';
import { startOf } from '../../src/record/game';
import { checkClaim, positionsOf } from '../../src/record/shared-game';
import { Solver } from '../../src/solver/solver';

const solver = new Solver(200_000);

/** The solver's win from a position, in notation. */
export const wayToWin = (position) => makeMoves(position, solver.solve(position, 'fast').line);

const ways = new Map();

/** As far as Finish. */
export function winningWay(venue) {
  const key = JSON.stringify(venue);
  if (!ways.has(key)) {
    const way = wayToWin(startOf(venue));
    ways.set(key, way.slice(0, positionsOf(startOf(venue), way.join(' ')).length));
  }
  return ways.get(key);
}

/** A friend's win, at a pace of some minutes that follows from the seed. */
export function sharedWin(venue, seed, help = 'none') {
  const way = winningWay(venue);
  const noise = createHash('shake256', { outputLength: way.length }).update(seed).digest();
  let time = 0;
  const clock = way.map((_, turn) => {
    time += 5 + (noise[turn] % 60);
    return time;
  });
  return checkClaim(startOf(venue), { outcome: 'won', help, time: time * 100, turns: way.join(' '), clock });
}
