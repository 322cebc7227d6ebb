import { withAnswer } from '../../coach/knowledge';
import type { HandCommand } from '../../contract/hand';
import { EMPTY_HAND, isHandCommand } from '../../contract/hand';
import { positionAt, withTurn } from '../../engine/history';
import type { Answer, Question } from '../../engine/verdict';
import type { CommonCommand, Context, Outcome } from '../activity';
import { outcome } from '../activity';
import { levelAfter, levelAfterTurn } from '../coaching/hint';
import type { HandChange } from '../hand/handle';
import { handle, refuse } from '../hand/handle';
import { hintMarksInPuzzle, takesMoves } from './standing';
import { effectsOfLeaving, withTryStored } from './tries';
import type { PuzzleCommand, PuzzleVisit } from './visit';
import { withWay } from './visit';

type Received = PuzzleCommand | CommonCommand;

export function reducePuzzle(
  visit: PuzzleVisit,
  command: Received,
  context: Context,
  date: number,
): Outcome<PuzzleVisit> {
  if (command.type === 'interrupt')
    return {
      ...outcome({ ...visit, hand: EMPTY_HAND }),
      effects: effectsOfLeaving(visit, command.request, date),
    };
  return withTryStored(carryOut(visit, command, context), context.otherItems, date);
}

/** Every move is the player's own: nothing goes home by itself, and the solver never plays. */
function carryOut(visit: PuzzleVisit, command: Received, context: Context): Outcome<PuzzleVisit> {
  const { cursor, turns } = visit.history;
  switch (command.type) {
    case 'show':
      return outcome(visit, { type: 'posed' });
    case 'answer':
      return outcome({ ...withPuzzleAnswer(visit, command.question, command.answer), solverFailure: null });
    case 'solver-failed':
      return outcome({ ...visit, solverFailure: command.failure });
    case 'undo':
      if (cursor === 0) return outcome(visit);
      return outcome(atMove(visit, cursor - 1), { type: 'undone', moves: turns[cursor - 1].moves });
    case 'redo':
      if (cursor === turns.length) return outcome(visit);
      return outcome(atMove(visit, cursor + 1), { type: 'redone', moves: turns[cursor].moves });
    case 'restart':
      return outcome(atMove(visit, 0), { type: 'restarted' });
    case 'solution':
      return outcome({ ...atMove(visit, 0), hint: 'plan' }, { type: 'restarted' });
    case 'hint':
      if (!takesMoves(visit)) return outcome(visit);
      return outcome(
        { ...atMove(visit, cursor), hint: levelAfter(visit.hint, visit.solverFailure) },
        { type: 'hinted' },
      );
    case 'send-safe':
      return withHandChange(visit, refuse({ kind: 'by-hand-only' }));
    default:
      return isHandCommand(command) ? byHand(visit, command, context) : outcome(visit);
  }
}

const withPuzzleAnswer = (visit: PuzzleVisit, question: Question, answer: Answer): PuzzleVisit =>
  question.mode === 'goal' && answer.kind === 'way'
    ? withWay(visit, question.position, question.limit, answer.way)
    : { ...visit, knowledge: withAnswer(visit.knowledge, question, answer) };

const atMove = (visit: PuzzleVisit, cursor: number): PuzzleVisit => ({
  ...visit,
  history: { ...visit.history, cursor },
  hand: EMPTY_HAND,
  hint: null,
  solverFailure: null,
  usedUndo: visit.usedUndo || cursor < visit.history.cursor,
});

const withHandChange = (visit: PuzzleVisit, { hand, events }: HandChange): Outcome<PuzzleVisit> => ({
  own: { ...visit, hand },
  events,
});

function byHand(visit: PuzzleVisit, command: HandCommand, { settings }: Context): Outcome<PuzzleVisit> {
  const isHarmless = command.type === 'put-back' || command.type === 'find';
  if (!isHarmless && !takesMoves(visit)) return withHandChange(visit, refuse({ kind: 'puzzle-over' }));
  const marks = hintMarksInPuzzle(visit);
  const handled = handle({ history: visit.history, hand: visit.hand, hint: marks.hint, settings }, command);
  if (handled.kind === 'hand') return withHandChange(visit, handled);

  const { move, hand, replaces } = handled;
  const before = { ...visit.history, cursor: visit.history.cursor - Number(replaces) };
  return outcome(
    {
      ...visit,
      history: withTurn(before, [move]),
      hand,
      hint: levelAfterTurn(marks, positionAt(visit.history), [move]),
      solverFailure: null,
    },
    { type: 'moved', moves: [move] },
  );
}
