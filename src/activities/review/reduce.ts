import { analyse } from '../../coach/analysis';
import { withAnswer } from '../../coach/knowledge';
import type { TableEvent } from '../../contract/event';
import type { HandCommand } from '../../contract/hand';
import { EMPTY_HAND, isHandCommand } from '../../contract/hand';
import type { CommonCommand, Context, Outcome } from '../activity';
import { CLOSE_SCREENS, outcome } from '../activity';
import { handle } from '../hand/handle';
import { setBookmark } from './bookmarks';
import type { Review, ReviewCommand } from './review';
import { atStep, atTurnEnd, beforeMove, keyMoveFrom, withTried } from './steps';
import { shownOptions } from './verdicts';

export function reduceReview(
  review: Review,
  command: ReviewCommand | CommonCommand,
  context: Context,
  date: number,
): Outcome<Review> {
  const { isPlaying, steps, branch } = review;
  switch (command.type) {
    case 'show':
      return outcome(review, { type: 'scrubbed' });
    case 'interrupt':
      return outcome({ ...review, hand: EMPTY_HAND });
    case 'answer': {
      const knowledge = withAnswer(review.knowledge, command.question, command.answer);
      return outcome({
        ...review,
        knowledge,
        analysis: analyse(knowledge, review.mainLine),
        solverFailure: null,
      });
    }
    case 'solver-failed':
      return outcome({ ...review, solverFailure: command.failure });
    case 'bookmark':
      return setBookmark(review, command.turn, command.name, date);
    case 'jump':
      return { ...moveOn(review, atTurnEnd(review, command.turn)), effects: [CLOSE_SCREENS] };
    case 'scrub':
      return moveOn(review, atStep(review, command.to, command.branch ?? null));
    case 'step':
      return moveOn(review, atStep(review, steps.cursor + command.by, branch));
    case 'key-move': {
      const found = keyMoveFrom(review, command.way);
      return found ? moveOn(review, beforeMove(review, found.step)) : outcome(review);
    }
    case 'preview':
      return outcome({ ...review, preview: command.move, isPlaying: false });
    case 'preview-best': {
      const best = shownOptions(review).find(({ verdict }) => verdict === 'winnable');
      return moveOn(review, { ...atStep(review, steps.cursor, branch), preview: best?.move ?? null });
    }
    case 'play-or-pause':
      if (isPlaying) return moveOn(review, atStep(review, steps.cursor, branch));
      // At the end, Play begins again.
      return playFrom(review, steps.cursor === steps.turns.length ? 0 : steps.cursor);
    case 'beat':
      return isPlaying ? playFrom(review, steps.cursor + 1) : outcome(review);
    default:
      return isHandCommand(command) ? tryByHand(review, command, context) : outcome(review);
  }
}

function playFrom(review: Review, step: number): Outcome<Review> {
  const next = atStep(review, step, review.branch);
  return moveOn(review, { ...next, isPlaying: next.steps.cursor < next.steps.turns.length });
}

function moveOn(from: Review, to: Review): Outcome<Review> {
  const { cursor, turns } = to.steps;
  const isOneOn = cursor === from.steps.cursor + 1 && turns[cursor - 2] === from.steps.turns[cursor - 2];
  // A step is also how a solver that failed with an error is tried again.
  const solverFailure = to.solverFailure === 'error' ? null : to.solverFailure;
  const event: TableEvent = isOneOn
    ? { type: 'stepped', moves: turns[cursor - 1].moves }
    : { type: 'scrubbed' };
  return outcome({ ...to, solverFailure }, event);
}

/** The hand works as in play, on the line that is shown. */
function tryByHand(review: Review, command: HandCommand, { settings }: Context): Outcome<Review> {
  const { steps, branch } = review;
  const handled = handle({ history: steps, hand: review.hand, settings }, command);
  const { hand } = handled;
  if (handled.kind === 'hand')
    return { own: { ...review, hand, isPlaying: false, preview: null }, events: handled.events };
  const before = handled.replaces ? atStep(review, steps.cursor - 1, branch) : review;
  return moveOn(review, { ...withTried(before, handled.move), hand });
}
