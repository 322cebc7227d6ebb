import { movesMade } from '../../engine/history';
import { makeMoves } from '../../formats/notation';
import { stepAfter } from '../../puzzles/course';
import { say } from '../../words/say';
import type { Action, Effect } from '../activity';
import { askFor, askForPuzzle, openScreen } from '../activity';
import {
  closeAction,
  hintAction,
  keyActions,
  menuAction,
  putBackAction,
  restartAction,
  shareAction,
  undoAndRedo,
} from '../common-actions';
import { isOwedReason, standingOf, takesMoves } from './standing';
import type { PuzzleCommand, PuzzleVisit } from './visit';

type PuzzleAction = Action<PuzzleCommand>;

export function puzzleActions(visit: PuzzleVisit): PuzzleAction[] {
  const isSolved = standingOf(visit) === 'solved';
  const isWayOut = isOwedReason(visit) && visit.history.cursor > 0;
  return [
    menuAction(),
    isSolved ? playOutAction(visit) : skipAction(visit),
    { ...restartAction(isWayOut), label: say('control-again') },
    hintAction(takesMoves(visit), !!visit.hint && !isWayOut),
    ...undoAndRedo(visit.history, isWayOut),
    putBackAction(visit.hand),
    ...(isSolved ? [nextAction(visit)] : []),
    {
      id: 'solution',
      label: say('control-solution'),
      icon: 'eye',
      keys: ['W'],
      isEnabled: isOwedReason(visit),
      button: { place: 'offer', look: 'boxed' },
      command: { type: 'solution' },
    },
    { ...closeAction(say('puzzle-leave')), isInLobby: true },
    ...(visit.puzzle.source.kind === 'numbered' ? [shareAction()] : []),
    { id: 'puzzles', label: say('puzzles'), command: openScreen({ name: 'puzzles' }) },
    // It only answers with the reason why it does nothing here.
    { id: 'send-safe', label: say('key-safe'), help: false, keys: ['S'], command: { type: 'send-safe' } },
    ...keyActions(),
  ];
}

/** The next of its kind. After the course, that is a puzzle. */
function nextPuzzle({ puzzle: { source }, choice }: PuzzleVisit): Effect {
  const sameKind = choice.by === 'rating' ? { by: choice.by, theme: choice.theme } : undefined;
  const next = source.kind === 'lesson' ? stepAfter(source.lesson, source.step) : sameKind;
  return askForPuzzle(next ?? { by: 'rating' });
}

const skipAction = (visit: PuzzleVisit): PuzzleAction => ({
  id: 'skip',
  label: say('control-skip'),
  icon: 'skip-forward',
  keys: ['N', 'F2'],
  button: { place: 'new', look: 'plain' },
  command: nextPuzzle(visit),
});

const nextAction = (visit: PuzzleVisit): PuzzleAction => ({
  ...skipAction(visit),
  id: 'next',
  label: say('control-next'),
  button: { place: 'offer', look: 'brass' },
});

const playOutAction = ({ history }: PuzzleVisit): PuzzleAction => ({
  id: 'play-out',
  label: say('control-play-out'),
  icon: 'play',
  button: { place: 'new', look: 'plain' },
  command: askFor({
    use: 'practice',
    table: { by: 'board', kind: 'board', start: history.start },
    moves: makeMoves(history.start, movesMade(history)),
  }),
});
