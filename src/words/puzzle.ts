import { harmOf } from '../coach/loss';
import { positionAt } from '../engine/history';
import { playAll } from '../engine/move';
import { explanationOf } from '../play/explaining';
import type { Sitting } from '../play/mode';
import { outlookOf } from '../play/rewind';
import { hasMetGoal, isOwedReason, movesLeft, showsTip, slipOf, standingOf, wayAt } from '../play/sitting';
import { positionOf, type State } from '../play/state';
import { stepAfter } from '../puzzles/course';
import { DAYS_AWAY } from '../puzzles/own';
import { LESSON_NAMES, POSITIONS_IN_LESSON, type Puzzle } from '../puzzles/puzzle';
import { ratedTries } from '../puzzles/rating';
import { type Advice, explainLoss, spoken } from './loss';
import { moveValues, tableName } from './names';
import { say, sayCase, sentences } from './say';

// What the game says of a puzzle.

export function puzzleName({ source }: Puzzle): string {
  if (source.kind === 'numbered') return say('puzzle-numbered', { number: String(source.number) });
  return source.kind === 'own'
    ? say('puzzle-own')
    : say('puzzle-lesson', { number: LESSON_NAMES.indexOf(source.lesson) + 1 });
}

export const describeTask = ({ goal, limit }: Puzzle): string => sayCase('task', { ...goal, moves: limit });

export const describePosed = ({ puzzle }: Sitting): string =>
  say('puzzle-posed', { name: puzzleName(puzzle), task: describeTask(puzzle) });

function describeSlip(sitting: Sitting): string {
  const step = slipOf(sitting);
  const { history, puzzle } = sitting;
  if (step === undefined || puzzle.goal.kind === 'alive') return '';
  const before = positionAt(history, step - 1);
  const [move] = history.turns[step - 1].moves;
  const aim = puzzle.goal.kind === 'card' ? puzzle.goal : {};
  const way = wayAt(sitting, step - 1);
  const found = harmOf(before, move, aim);
  // What a solution does too is no reason.
  const line = way && way !== 'unknown' ? way : [];
  const isShared = line.some(
    (each, made) => harmOf(playAll(before, line.slice(0, made)), each, aim)?.kind === found?.kind,
  );
  const harm = !isShared && found;
  return sentences(say('puzzle-slip', { step, ...moveValues(before, move) }), harm && sayCase('harm', harm));
}

function adviceOnFailure(state: State, sitting: Sitting): Advice {
  const position = positionOf(state);
  const explanation = explanationOf(state);
  const { goal } = sitting.puzzle;
  const why = explanation && spoken(explainLoss(position, explanation));
  if (outlookOf(state) === 'lost') {
    const isMet = hasMetGoal(sitting) && goal.kind !== 'alive';
    return {
      headline: say(isMet ? 'puzzle-met-but-lost' : 'puzzle-lost'),
      detail: sentences(why, describeSlip(sitting)),
    };
  }
  return {
    headline: say(movesLeft(sitting) > 0 ? 'puzzle-no-way' : 'puzzle-out-of-moves'),
    detail: describeSlip(sitting),
  };
}

function describeRating({ otherItems, hasReadOtherItems }: State, { id, first }: Sitting): string {
  const rated = ratedTries(otherItems).find(({ attempt }) => attempt.id === id);
  if (!hasReadOtherItems) return '';
  if (!rated) return say(first?.outcome === 'helped' ? 'puzzle-unrated-hint' : 'puzzle-unrated-again');
  const { attempt, change, rating } = rated;
  if (attempt.outcome === 'failed') return say('puzzle-unrated-retry');
  return say('puzzle-gain', { change, rating: String(rating), usedUndo: attempt.outcome === 'undone' });
}

function adviceOnSuccess(state: State, sitting: Sitting): Advice {
  const { source, start } = sitting.puzzle;
  const headline = say('puzzle-solved');
  if (source.kind === 'lesson') {
    const isLast = !stepAfter(source.lesson, source.step);
    const progress = say('puzzle-lesson-progress', { left: POSITIONS_IN_LESSON - source.step });
    return { headline, detail: isLast ? say('puzzle-course-done') : progress };
  }
  if (source.kind === 'own') {
    const returns = sitting.first?.outcome !== 'solved' && say('puzzle-own-returns', { days: DAYS_AWAY });
    return {
      headline,
      detail: sentences(say('puzzle-own-solved', moveValues(start, source.fatal)), returns),
    };
  }
  const theme = source.themes.at(-1);
  return {
    headline,
    detail: sentences(theme && say(`theme-${theme}-point`), describeRating(state, sitting)),
  };
}

/** What the coach's card says: why it failed, what it taught, or before the first move what it is about. */
export function adviceInPuzzle(state: State, sitting: Sitting): Advice | undefined {
  const { source } = sitting.puzzle;
  if (isOwedReason(sitting)) return adviceOnFailure(state, sitting);
  if (standingOf(sitting) === 'solved') return adviceOnSuccess(state, sitting);
  if (!showsTip(sitting)) return undefined;
  if (source.kind === 'lesson')
    return { headline: say(`course-${source.lesson}`), detail: say(`course-${source.lesson}-tip`) };
  return source.kind === 'own'
    ? { headline: tableName(source.table), detail: say('puzzle-own-tip') }
    : undefined;
}

/** The plate shows this to the eye. */
export function describeRatingLoss({ otherItems }: State, { id, isSolved }: Sitting): string {
  const rated = isSolved ? undefined : ratedTries(otherItems).find(({ attempt }) => attempt.id === id);
  return rated && rated.change < 0
    ? say('puzzle-loss', { change: -rated.change, rating: String(rated.rating) })
    : '';
}

export function describeStanding(state: State, sitting: Sitting): string {
  if (!hasMetGoal(sitting)) return say('puzzle-moves-left', { moves: movesLeft(sitting) });
  return say(outlookOf(state) === 'unknown' ? 'puzzle-unsure' : 'puzzle-judging');
}
