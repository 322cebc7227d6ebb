import type { HandCommand, ModeCommand } from '../command';
import { find } from '../finding';
import { handle } from '../holding';
import { PLAYING, type Review, uncovered } from '../mode';
import { shownOptions, withReview } from '../review';
import { atStep, beforeMove, keyMoveFrom, withTried } from '../review-steps';
import { sheetAt } from '../sheet';
import { type Outcome, outcome, type State } from '../state';

/** The keys of play step through a review, and the cards move only on its board. */
export function whileReviewing(state: State, review: Review, command: ModeCommand): Outcome {
  const { isPlaying, steps, branch } = review;
  const go = (step: number, plays = false) => {
    const next = atStep(review, step, branch);
    return arriveAt(state, review, {
      ...next,
      isPlaying: plays && next.steps.cursor < next.steps.turns.length,
    });
  };
  switch (command.type) {
    case 'close-review':
      return outcome({ ...uncovered(state), sheet: sheetAt(state.game.history) }, { type: 'uncovered' });
    case 'scrub':
      return arriveAt(state, review, atStep(review, command.to, command.branch ?? null));
    case 'key-move': {
      const found = keyMoveFrom(review, command.way);
      return found ? arriveAt(state, review, beforeMove(review, found.step)) : outcome(state);
    }
    case 'preview':
      return outcome(withReview(state, { ...review, preview: command.move, isPlaying: false }));
    case 'hint': {
      const best = shownOptions(review).find(({ verdict }) => verdict === 'winnable');
      return arriveAt(state, review, {
        ...atStep(review, steps.cursor, branch),
        preview: best?.move ?? null,
      });
    }
    case 'beat':
      return isPlaying ? go(steps.cursor + 1, true) : outcome(state);
    case 'pause':
      // At the end, Play begins again.
      return go(!isPlaying && steps.cursor === steps.turns.length ? 0 : steps.cursor, !isPlaying);
    case 'undo':
      return go(steps.cursor - 1);
    case 'redo':
      return go(steps.cursor + 1);
    case 'restart':
      return go(0);
    case 'finish':
    case 'rewind':
    case 'show-me':
    case 'send-safe':
    case 'solution':
    case 'close-puzzle':
      return go(steps.cursor);
    default:
      return tryByHand(state, review, command);
  }
}

export function arriveAt(state: State, from: Review, review: Review): Outcome {
  const { cursor, turns } = review.steps;
  const isOneOn = cursor === from.steps.cursor + 1 && turns[cursor - 2] === from.steps.turns[cursor - 2];
  // A step is also how a solver that failed with an error is tried again.
  const solverFailure = state.solverFailure === 'error' ? null : state.solverFailure;
  return outcome(
    { ...withReview(state, review), solverFailure },
    isOneOn ? { type: 'stepped', moves: turns[cursor - 1].moves } : { type: 'scrubbed' },
  );
}

/** The hand works as in play, on the line that is shown. */
function tryByHand(
  state: State,
  review: Review,
  command: HandCommand | (ModeCommand & { type: 'find' }),
): Outcome {
  const still = withReview(state, { ...review, isPlaying: false, preview: null });
  const handled = command.type === 'find' ? find(still, command.search) : handle(still, command);
  if ('state' in handled) return handled;
  const { move, by = null, replaces } = handled;
  const tried = withTried(replaces ? atStep(review, review.steps.cursor - 1, review.branch) : review, move);
  return arriveAt(state, review, { ...tried, hand: { ...PLAYING, justMade: by } });
}
