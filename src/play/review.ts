import { withHelp } from '../club/attempt';
import type { Game } from '../club/game';
import { sameTable } from '../club/request';
import { factOf, type Knowledge } from '../coach/knowledge';
import { historyOf, movesMade, positionAt } from '../engine/history';
import type { Move } from '../engine/move';
import { makeMoves } from '../formats/notation';
import { askFor, type Command } from './command';
import { PLAYING, type Review, staysPaused } from './mode';
import { type Outcome, outcome, type State } from './state';

export function reviewAt(game: Game, step: number, isPlaying = false): Review {
  const moves = game.history.turns.flatMap((turn) => turn.moves.map((move) => [move]));
  const steps = { ...historyOf(game.history.start, moves), cursor: Math.min(step, moves.length) };
  return { game, steps, isPlaying: isPlaying && moves.length > 0, showsBetter: false };
}

/** Puts a game on the table to be looked at. */
export function openReview(state: State, game: Game, isPlaying: boolean): Outcome {
  // The chart tells the outlook of a game that is still to be won.
  const told = (each: Game) => (each.id === game.id ? withHelp(each, 'outlook') : each);
  return outcome(
    {
      ...state,
      mode: { kind: 'reviewing', review: reviewAt(game, 0, isPlaying), wasPaused: staysPaused(state) },
      sheet: null,
      request: null,
      solverFailure: null,
      game: told(state.game),
      aside: state.aside.map(told),
    },
    { type: 'scrubbed' },
  );
}

/** The player's own game comes back as it was left. */
export const leaveReview = (state: State): State => ({
  ...state,
  mode: staysPaused(state) ? { kind: 'paused' } : PLAYING,
});

export function betterMove(knowledge: Knowledge, { showsBetter, steps }: Review): Move | undefined {
  const fact = showsBetter ? factOf(knowledge, positionAt(steps)) : undefined;
  return fact?.isFinal && fact.verdict.kind === 'winnable' ? fact.verdict.line[0] : undefined;
}

export const playOnFrom = ({ game, steps }: Review): Command =>
  askFor({ use: 'practice', table: sameTable(game), moves: makeMoves(steps.start, movesMade(steps)) });
