import { harmsOf, tellingHarm } from '../../coach/loss';
import type { Advice } from '../../contract/table-view';
import { positionAt } from '../../engine/history';
import { playAll } from '../../engine/move';
import { stepAfter } from '../../puzzles/course';
import { LESSON_NAMES, POSITIONS_IN_LESSON, type Puzzle } from '../../puzzles/puzzle';
import { ratedTries } from '../../puzzles/rating';
import { moveValues } from '../../words/names';
import { say, sayCase, sentences } from '../../words/say';
import type { Context } from '../activity';
import { explanationOf } from '../coaching/explanation';
import { explainLoss, spoken } from '../coaching/loss';
import { hasMetGoal, isOwedReason, lostCaseInPuzzle, outlookInPuzzle, slipOf, standingOf } from './standing';
import type { PuzzleVisit } from './visit';
import { movesLeft, wayAt } from './visit';

// What the game says of a puzzle.

export function puzzleName({ source }: Puzzle): string {
  if (source.kind === 'numbered') return say('puzzle-numbered', { number: String(source.number) });
  return say('puzzle-lesson', { number: LESSON_NAMES.indexOf(source.lesson) + 1 });
}

export const describeTask = ({ goal, limit }: Puzzle): string => sayCase('task', { ...goal, moves: limit });

function describeSlip(visit: PuzzleVisit): string {
  const step = slipOf(visit);
  const { history, puzzle } = visit;
  if (step === undefined) return '';
  const before = positionAt(history, step - 1);
  const [move] = history.turns[step - 1].moves;
  const aim = puzzle.goal.kind === 'card' ? puzzle.goal : {};
  const way = wayAt(visit, step - 1);
  const line = way && way !== 'unknown' ? way : [];
  const ofSolution = line.flatMap((each, made) => harmsOf(playAll(before, line.slice(0, made)), each, aim));
  const harm = tellingHarm(harmsOf(before, move, aim), ofSolution);
  return sentences(say('puzzle-slip', { step, ...moveValues(before, move) }), harm && sayCase('harm', harm));
}

function adviceOnFailure(visit: PuzzleVisit): Advice {
  const position = positionAt(visit.history);
  const explanation = explanationOf(visit.knowledge, lostCaseInPuzzle(visit));
  const why = explanation && spoken(explainLoss(position, explanation));
  if (outlookInPuzzle(visit) === 'lost') {
    return {
      headline: say(hasMetGoal(visit) ? 'puzzle-met-but-lost' : 'puzzle-lost'),
      detail: sentences(why, describeSlip(visit)),
    };
  }
  return {
    headline: say(movesLeft(visit) > 0 ? 'puzzle-no-way' : 'puzzle-out-of-moves'),
    detail: describeSlip(visit),
  };
}

function describeRating(
  { id, first, isWarmUp }: PuzzleVisit,
  { otherItems, hasReadOtherItems }: Context,
): string {
  if (isWarmUp) return say('puzzle-unrated-first');
  const rated = ratedTries(otherItems).find(({ attempt }) => attempt.id === id);
  if (!hasReadOtherItems) return '';
  if (!rated) return say(first?.outcome === 'helped' ? 'puzzle-unrated-hint' : 'puzzle-unrated-again');
  const { attempt, change, rating } = rated;
  if (attempt.outcome === 'failed') return say('puzzle-unrated-retry');
  return say('puzzle-gain', { change, rating: String(rating), usedUndo: attempt.outcome === 'undone' });
}

function adviceOnSuccess(visit: PuzzleVisit, context: Context): Advice {
  const { source } = visit.puzzle;
  const headline = say('puzzle-solved');
  if (source.kind === 'lesson') {
    const isLast = !stepAfter(source.lesson, source.step);
    const progress = say('puzzle-lesson-progress', { left: POSITIONS_IN_LESSON - source.step });
    return { headline, detail: isLast ? say('puzzle-course-done') : progress };
  }
  const theme = source.themes.at(-1);
  return {
    headline,
    detail: sentences(theme && say(`theme-${theme}-point`), describeRating(visit, context)),
  };
}

/** What the coach's card says: why it failed, what it taught, or before the first move what it is about. */
export function adviceInPuzzle(visit: PuzzleVisit, context: Context): Advice | undefined {
  const { source } = visit.puzzle;
  if (isOwedReason(visit)) return adviceOnFailure(visit);
  if (standingOf(visit) === 'solved') return adviceOnSuccess(visit, context);
  if (source.kind !== 'lesson') return undefined;
  return { headline: say(`course-${source.lesson}`), detail: say(`course-${source.lesson}-tip`) };
}

/** The plate shows this to the eye. */
export function describeRatingLoss({ id, isSolved }: PuzzleVisit, { otherItems }: Context): string {
  const rated = isSolved ? undefined : ratedTries(otherItems).find(({ attempt }) => attempt.id === id);
  return rated && rated.change < 0
    ? say('puzzle-loss', { change: -rated.change, rating: String(rated.rating) })
    : '';
}
