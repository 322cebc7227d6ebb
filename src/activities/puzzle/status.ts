import type { Status } from '../../contract/description';
import type { TableEvent } from '../../contract/event';
import { positionAt } from '../../engine/history';
import { say } from '../../words/say';
import type { Context } from '../activity';
import { describeVerdict } from '../coaching/hint';
import { spoken } from '../coaching/loss';
import { describeEvent, describeHand } from '../hand/narration';
import { hasSomethingToSay } from '../hand/view';
import { brief, loud, narration, quiet, withSolverWarning } from '../status';
import { adviceInPuzzle, describeRatingLoss, describeTask, puzzleName } from './advice';
import {
  hasMetGoal,
  hintInPuzzle,
  hintMarksInPuzzle,
  isOwedReason,
  outlookInPuzzle,
  showsTip,
  standingOf,
  takesMoves,
} from './standing';
import type { PuzzleVisit } from './visit';
import { movesLeft } from './visit';

export function puzzleStatus(visit: PuzzleVisit, context: Context, event: TableEvent | null): Status {
  return withSolverWarning(statusOfVisit(visit, context, event), visit.solverFailure, !!visit.hint);
}

function statusOfVisit(visit: PuzzleVisit, context: Context, event: TableEvent | null): Status {
  const { hand } = visit;
  const position = positionAt(visit.history);
  const advice = adviceInPuzzle(visit, context);
  if (hand.held) return narration(describeHand(position, hand));
  if (hasSomethingToSay(hand)) {
    // The tip's card has made way for the status line, which then gives the tip too.
    const tip = showsTip(visit) && takesMoves(visit) && advice?.detail;
    return tip ? loud(describeHand(position, hand), tip) : brief(describeHand(position, hand));
  }
  if (advice && (isOwedReason(visit) || standingOf(visit) === 'solved'))
    return loud(spoken(advice), describeRatingLoss(visit, context));
  const said = event?.type === 'restarted' ? say('status-puzzle-restarted') : describeEvent(event, position);
  if (visit.hint) return brief(event?.type === 'moved' && said, describeHintInPuzzle(visit));
  if (!said) return narration(describePosed(visit), advice && spoken(advice));
  if (!hasMetGoal(visit)) return narration(said, say('puzzle-moves-left', { moves: movesLeft(visit) }));
  return quiet(said, say(outlookInPuzzle(visit) === 'unknown' ? 'puzzle-unsure' : 'puzzle-judging'));
}

const describePosed = ({ puzzle }: PuzzleVisit): string =>
  say('puzzle-posed', { name: puzzleName(puzzle), task: describeTask(puzzle) });

function describeHintInPuzzle(visit: PuzzleVisit): string {
  const verdict = hintInPuzzle(visit);
  if (verdict) return describeVerdict(positionAt(visit.history), verdict, hintMarksInPuzzle(visit));
  return visit.solverFailure ? '' : say('hint-looking');
}
