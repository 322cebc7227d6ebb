import type { CoachCard, Marks, TableView } from '../../contract/table-view';
import { positionAt } from '../../engine/history';
import { say } from '../../words/say';
import type { Context } from '../activity';
import { explanationOf } from '../coaching/explanation';
import { cardsAndHand, hasSomethingToSay } from '../hand/view';
import { adviceInPuzzle, describeTask, puzzleName } from './advice';
import {
  hintMarksInPuzzle,
  isOwedReason,
  lostCaseInPuzzle,
  outlookInPuzzle,
  standingOf,
  takesMoves,
} from './standing';
import type { PuzzleVisit } from './visit';

export function puzzleTable(visit: PuzzleVisit, context: Context): TableView {
  const { puzzle, history, hand, solverFailure } = visit;
  const loss = explanationOf(visit.knowledge, lostCaseInPuzzle(visit))?.loss;
  const marks = { ...hintMarksInPuzzle(visit), loss, goal: puzzle.goal };
  const standing = standingOf(visit);
  const { source } = puzzle;
  return {
    ...cardsAndHand(positionAt(history), hand),
    isTriumph: standing === 'solved',
    marks,
    card: solverFailure || hasSomethingToSay(hand) ? undefined : cardInPuzzle(visit, marks, context),
    outlook: outlookInPuzzle(visit),
    solverFailure,
    plate: {
      name: puzzleName(puzzle),
      action: 'puzzles',
      moves: history.cursor,
      hidesMoves: true,
      remark:
        source.kind === 'numbered' ? say('plate-estimate', { rating: String(source.rating) }) : undefined,
      tag: visit.choice.by === 'day' ? say('puzzles-day') : undefined,
    },
    caption: { standing: 'open', text: describeTask(puzzle) },
    insets: { kind: 'banner' },
    attributes: { puzzle: standing, limit: puzzle.limit },
  };
}

function cardInPuzzle(visit: PuzzleVisit, marks: Marks, context: Context): CoachCard | undefined {
  if (marks.plan && marks.showsPlan) return { kind: 'plan', plan: marks.plan };
  const advice = adviceInPuzzle(visit, context);
  if (!advice) return undefined;
  const card = { kind: 'advice', label: say('puzzle-advice'), ...advice } as const;
  if (isOwedReason(visit)) return { ...card, isLoss: true, icon: marks.loss ? undefined : 'x' };
  if (standingOf(visit) === 'solved') return { ...card, isLoss: false, icon: 'check' };
  return takesMoves(visit) && !visit.hint ? { ...card, isLoss: false, isTip: true } : undefined;
}
