// How a visit to a puzzle stands, and what the solver has yet to say of it.

import { verdictOf } from '../../coach/knowledge';
import { outlookAt } from '../../coach/outlook';
import type { Marks } from '../../contract/table-view';
import { choicesOf } from '../../engine/choices';
import { positionAt } from '../../engine/history';
import { meetsGoal } from '../../engine/puzzle-goal';
import type { Question, Verdict } from '../../engine/verdict';
import type { LostCase } from '../coaching/explanation';
import { orUnknown, surveyQuestion } from '../coaching/explanation';
import type { PuzzleVisit } from './visit';
import { movesLeft, wayAt } from './visit';

export const hasMetGoal = (visit: PuzzleVisit): boolean =>
  meetsGoal(positionAt(visit.history), visit.puzzle.goal);

/** With the goal met, it stays open until the solver has said whether the table can be won. */
export function standingOf(visit: PuzzleVisit): 'open' | 'solved' | 'failed' {
  const { history, knowledge } = visit;
  if (!hasMetGoal(visit))
    return movesLeft(visit) === 0 || choicesOf(positionAt(history)).length === 0 ? 'failed' : 'open';
  const verdict = Array.isArray(wayAt(visit)) ? 'winnable' : outlookAt(knowledge, history);
  if (verdict === 'winnable') return 'solved';
  return verdict === 'lost' ? 'failed' : 'open';
}

export const takesMoves = (visit: PuzzleVisit): boolean => !hasMetGoal(visit) && standingOf(visit) === 'open';

/** The first step from which no solution is known, or is known to be left. */
function firstDoubt(visit: PuzzleVisit): number | undefined {
  for (let cursor = 1; cursor <= visit.history.cursor; cursor++)
    if (!Array.isArray(wayAt(visit, cursor))) return cursor;
  return undefined;
}

/** The number of the move that is proved to have left no solution. */
export function slipOf(visit: PuzzleVisit): number | undefined {
  const cursor = firstDoubt(visit);
  return cursor !== undefined && wayAt(visit, cursor) === null ? cursor : undefined;
}

/** The player has failed, or has asked for a hint where no solution is left. */
export const isOwedReason = (visit: PuzzleVisit): boolean =>
  standingOf(visit) === 'failed' || (visit.hint !== null && wayAt(visit) === null);

/** A lesson's idea stands on the table all along. */
export const showsTip = ({ puzzle }: PuzzleVisit): boolean => puzzle.source.kind === 'lesson';

export const outlookInPuzzle = ({
  knowledge,
  history,
  solverFailure,
}: PuzzleVisit): Verdict['kind'] | undefined => orUnknown(outlookAt(knowledge, history), solverFailure);

export const lostCaseInPuzzle = (visit: PuzzleVisit): LostCase | undefined =>
  isOwedReason(visit) && outlookInPuzzle(visit) === 'lost'
    ? { position: positionAt(visit.history) }
    : undefined;

/** The answer to Hint, once it has come. Its line ends at the goal. */
export function hintInPuzzle(visit: PuzzleVisit): Verdict | undefined {
  const way = visit.hint && wayAt(visit);
  if (!way) return undefined;
  return way === 'unknown' ? { kind: way } : { kind: 'winnable', line: way };
}

export function hintMarksInPuzzle(visit: PuzzleVisit): Marks {
  const verdict = hintInPuzzle(visit);
  if (verdict?.kind !== 'winnable') return {};
  const plan = { goal: visit.puzzle.goal, moves: verdict.line };
  return { hint: verdict.line[0], plan, showsPlan: visit.hint === 'plan' };
}

/** A solver that would not start is waited for, and one with a bug is not. */
export function puzzleQuestion(visit: PuzzleVisit): Question | undefined {
  const { history, knowledge } = visit;
  if (visit.solverFailure === 'error') return undefined;
  const position = positionAt(history);
  return (
    surveyQuestion(knowledge, lostCaseInPuzzle(visit)) ??
    (visit.hint ? wayQuestion(visit, history.cursor) : undefined) ??
    (verdictOf(knowledge, position) ? undefined : { position, mode: 'fast' }) ??
    (isOwedReason(visit) ? wayQuestion(visit, firstDoubt(visit)) : undefined)
  );
}

function wayQuestion(visit: PuzzleVisit, cursor?: number): Question | undefined {
  if (cursor === undefined || wayAt(visit, cursor) !== undefined) return undefined;
  const position = positionAt(visit.history, cursor);
  return { position, mode: 'goal', goal: visit.puzzle.goal, limit: movesLeft(visit, cursor) };
}
