import { analyse } from '../../coach/analysis';
import { lessonOf } from '../../coach/examine';
import { withAnswer } from '../../coach/knowledge';
import type { TableEvent } from '../../contract/event';
import type { HandCommand } from '../../contract/hand';
import { EMPTY_HAND, isHandCommand } from '../../contract/hand';
import type { Answer, Question } from '../../engine/verdict';
import type { CommonCommand, Context, Outcome } from '../activity';
import { CLOSE_SCREENS, outcome } from '../activity';
import { handle } from '../hand/handle';
import { setBookmark } from './bookmarks';
import { awaitsLesson, lessonIn, type Review, type ReviewCommand, type Teaching, trialIn } from './review';
import { atStep, atTurnEnd, beforeMove, keyMoveFrom, withTried } from './steps';
import { afterBeat, taught } from './teaching';
import { newTrial, wentBack, withTrialJudged } from './trial';
import { shownOptions } from './verdicts';

type Received = ReviewCommand | CommonCommand;

export const reduceReview = (
  review: Review,
  command: Received,
  context: Context,
  date: number,
): Outcome<Review> =>
  withTrialJudged(inLesson(review, command, date) ?? onBoard(review, command, context, date));

/** The commands of the lesson, and those that mean something else while it is on show. */
function inLesson(review: Review, command: Received, date: number): Outcome<Review> | undefined {
  if (command.type === 'teach') {
    const next = command.stage
      ? taught(review, teachingAt(command.stage, date))
      : { ...review, teaching: null };
    return moveOn(review, next);
  }
  const { teaching, steps } = review;
  const lesson = lessonIn(review);
  // After a reload, Try again waits for its lesson. Its keys must not step away from it meanwhile.
  const isStep = ['step', 'scrub', 'key-move', 'play-or-pause'].includes(command.type);
  if (isStep && teaching?.stage === 'trial' && awaitsLesson(review)) return outcome(review);
  if (!lesson || !teaching) return undefined;
  if (teaching.stage === 'played' && command.type === 'beat')
    return moveOn(review, afterBeat(review, lesson));
  if (teaching.stage === 'plan' && command.type === 'step') {
    const done = Math.max(0, Math.min(teaching.done + command.by, lesson.plan.turns.length));
    return moveOn(review, taught(review, { stage: 'plan', done }));
  }
  if (teaching.stage !== 'trial') return undefined;
  switch (command.type) {
    case 'undo':
      return moveOn(review, wentBack(review, teaching, lesson, steps.cursor - 1));
    case 'restart':
      return moveOn(review, wentBack(review, teaching, lesson, lesson.from));
    case 'hint':
      return outcome(
        { ...review, teaching: { ...teaching, showsHint: true, help: 'hint' } },
        { type: 'hinted' },
      );
    default:
      return undefined;
  }
}

function teachingAt(stage: Teaching['stage'], date: number): Teaching {
  if (stage === 'trial') return newTrial(date);
  return stage === 'plan' ? { stage, done: 0 } : { stage };
}

function onBoard(review: Review, command: Received, context: Context, date: number): Outcome<Review> {
  const { isPlaying, steps, branch } = review;
  switch (command.type) {
    case 'show':
      return outcome(review, { type: 'scrubbed' });
    case 'interrupt':
      return outcome({ ...review, hand: EMPTY_HAND });
    case 'answer':
      return withReviewAnswer(review, command.question, command.answer);
    case 'solver-failed':
      return outcome({ ...review, solverFailure: command.failure });
    case 'bookmark': {
      const marked = setBookmark(review, command.turn, command.name, date);
      return { ...marked, own: { ...marked.own, teaching: review.teaching } };
    }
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

function withReviewAnswer(review: Review, question: Question, answer: Answer): Outcome<Review> {
  const knowledge = withAnswer(review.knowledge, question, answer);
  const isWorking = review.lesson.kind === 'question';
  const told = {
    ...review,
    knowledge,
    analysis: analyse(knowledge, review.mainLine),
    lesson: isWorking ? lessonOf(knowledge, review.examined) : review.lesson,
    solverFailure: null,
  };
  const hasJustCome = isWorking && told.lesson.kind === 'result';
  return hasJustCome && told.teaching ? moveOn(review, taught(told, told.teaching)) : outcome(told);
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

/** The hand works as in play, on the line that is shown. Outside Try again, a touch on the cards puts the lesson away. */
function tryByHand(review: Review, command: HandCommand, { settings }: Context): Outcome<Review> {
  const { steps, branch } = review;
  const trial = trialIn(review);
  const handled = handle({ history: steps, hand: review.hand, settings }, command);
  const { hand } = handled;
  if (handled.kind === 'hand') {
    const teaching = trial ?? (hand.held || hand.refused ? null : review.teaching);
    return { own: { ...review, hand, teaching, isPlaying: false, preview: null }, events: handled.events };
  }
  const before = handled.replaces ? atStep(review, steps.cursor - 1, branch) : review;
  const teaching = trial ? { ...trial, showsHint: false } : null;
  return moveOn(review, { ...withTried(before, handled.move), hand, teaching });
}
