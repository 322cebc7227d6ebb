import type { ModeCommand } from '../command';
import type { Mode, Review } from '../mode';
import { leaveReview } from '../review';
import { sheetAt } from '../sheet';
import { type Outcome, outcome, type State } from '../state';

type Reviewing = Mode & { readonly kind: 'reviewing' };

/** The keys of play step through a review, and a touch on the cards only stops it. */
export function whileReviewing(state: State, mode: Reviewing, command: ModeCommand): Outcome {
  const { isPlaying, steps } = mode.review;
  const go = (to: number, manner: Partial<Review> = {}) => scrub(state, mode, to, manner);
  switch (command.type) {
    case 'close-review':
      return outcome(
        { ...leaveReview(state), sheet: sheetAt(state.game.history) },
        { type: 'closed-review' },
      );
    case 'scrub':
      return go(command.to, { showsBetter: command.showsBetter });
    case 'beat':
      return isPlaying ? go(steps.cursor + 1, { isPlaying }) : outcome(state);
    case 'pause':
      // At the end, Play begins again.
      return go(!isPlaying && steps.cursor === steps.turns.length ? 0 : steps.cursor, {
        isPlaying: !isPlaying,
      });
    case 'undo':
      return go(steps.cursor - 1);
    case 'redo':
      return go(steps.cursor + 1);
    case 'restart':
      return go(0);
    default:
      return go(steps.cursor, { showsBetter: command.type === 'hint' });
  }
}

function scrub(state: State, mode: Reviewing, to: number, manner: Partial<Review>): Outcome {
  const { game, steps } = mode.review;
  const cursor = Math.max(0, Math.min(to, steps.turns.length));
  const review = {
    game,
    steps: { ...steps, cursor },
    showsBetter: !!manner.showsBetter,
    isPlaying: !!manner.isPlaying && cursor < steps.turns.length,
  };
  return outcome(
    { ...state, mode: { ...mode, review }, solverFailure: null },
    cursor === steps.cursor + 1
      ? { type: 'stepped', moves: steps.turns[cursor - 1].moves }
      : { type: 'scrubbed' },
  );
}
