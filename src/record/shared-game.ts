// A finished game as a friend gets to see it: how it ended, and the one line of moves that led there.

import * as v from 'valibot';
import { cardsLeft, isDecided, type Position } from '../engine/position';
import { replay } from '../formats/notation';
import type { Attempt, HelpLevel, Score } from './attempt';
import { startOf } from './game';
import { type SharedGame, SharedGameSchema, type SharedResult } from './shared-schema';
import { lineTo, turnOf } from './turn-tree';

/** What a friend says of a game. Its moves are counted by replay. */
export type Claim = Omit<SharedGame, 'moves'>;

/** Whoever reads a game replays it, so it has a limit. */
const MOST_MOVES = 10_000;

function helpLevelOf({ outcome, isClean, solverMoves, help = [] }: Score): HelpLevel {
  if (solverMoves > 0) return 'solver';
  if (help.includes('hint') || help.includes('outlook')) return 'hint';
  return help.length > 0 || (outcome === 'won' && !isClean) ? 'undo' : 'none';
}

export const sharedResultOf = (score: Score): SharedResult => ({
  outcome: score.outcome,
  time: score.time,
  moves: score.moves,
  help: helpLevelOf(score),
});

/** The position after each turn, as far as the moves are legal and the game is undecided. */
export function positionsOf(start: Position, turns: string): Position[] {
  const positions: Position[] = [];
  let position = start;
  for (const turn of turnsIn(turns)) {
    const { after, fault } = replay(position, turn.split('+'));
    if (fault || isDecided(position)) break;
    position = after;
    positions.push(position);
  }
  return positions;
}

const turnsIn = (turns: string): string[] => turns.split(' ').filter(Boolean);

const countMoves = (turns: string): number => turns.split(/[ +]/, MOST_MOVES + 1).filter(Boolean).length;

/** Replays a claim. Nothing, unless every move is legal and a win ends where Finish is offered. */
export function checkClaim(start: Position, claim: Claim): SharedGame | undefined {
  const { outcome, help, turns } = claim;
  if (turns.split(/[ +]/, MOST_MOVES + 1).length > MOST_MOVES) return undefined;
  const positions = positionsOf(start, turns);
  const end = positions.at(-1);
  if (positions.length !== turnsIn(turns).length || positions.length !== claim.clock.length) return undefined;
  if (outcome === 'won' && !(end && isDecided(end))) return undefined;
  let latest = 0;
  const clock = claim.clock.map((at) => {
    latest = Math.max(latest, at);
    return latest;
  });
  const moves = countMoves(turns) + (outcome === 'won' && end ? cardsLeft(end) : 0);
  const game = { outcome, time: Math.max(claim.time, latest * 100), moves, help, turns, clock };
  // It goes into the player's own record, which a time past the schema's limit would make unreadable.
  return v.is(SharedGameSchema, game) ? game : undefined;
}

/** Nothing, for a game without a result, or one that is too long. */
export function shareGame(attempt: Attempt): SharedGame | undefined {
  const { result, turns: tree } = attempt;
  if (!result) return undefined;
  const start = startOf(attempt);
  const whole = lineTo(tree, result.turn).map((id) => turnOf(tree, id));
  const textOf = (line: typeof whole) => line.map(({ moves }) => moves).join(' ');
  // Version 1 wrote a win down to its last card, and without a clock.
  const line = whole.slice(0, positionsOf(start, textOf(whole)).length);
  const clock = line.map(
    ({ at }, index) => at ?? Math.floor((result.time / 100) * ((index + 1) / line.length)),
  );
  return checkClaim(start, { ...sharedResultOf(result), turns: textOf(line), clock });
}
