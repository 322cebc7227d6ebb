import { withDetour } from '../../coach/hints';
import { withAnswerAndLine, withoutOldFacts } from '../../coach/knowledge';
import type { HandCommand } from '../../contract/hand';
import { EMPTY_HAND, isHandCommand } from '../../contract/hand';
import { isWon } from '../../engine/position';
import { withBookmark } from '../../record/bookmarks';
import { atCursor, lastTurnOf } from '../../record/game';
import type { CommonCommand, Context, Outcome } from '../activity';
import { CLOSE_SCREENS, outcome } from '../activity';
import { levelAfterTurn } from '../coaching/hint';
import { handle } from '../hand/handle';
import { askForHint, hintMarks, startWatching, withHintUpToDate } from './hint';
import { isBarred } from './ladder';
import type { GameCommand, Play } from './play';
import { IDLE, positionOf } from './play';
import { askToRewind, rewindIfReady } from './rewind';
import { finish, jump, redo, refusedOnLadder, restart, sendSafeHome, takeTurn, undo } from './turns';
import { whileWatching, withHintInstead } from './watching';

type Received = GameCommand | CommonCommand;

export function reduceGame(play: Play, command: Received, context: Context, date: number): Outcome<Play> {
  if (isBarred(play.game, command.type)) return refusedOnLadder(play);
  const result = inAnyMode(play, command, date) ?? byMode(play, command, context, date);
  return { ...result, own: withHintUpToDate(result.own) };
}

/** The commands that mean the same whether the game is played, paused or watched. */
function inAnyMode(play: Play, command: Received, date: number): Outcome<Play> | undefined {
  switch (command.type) {
    case 'show':
      return outcome(play.mode === 'watching' ? { ...play, mode: 'playing' } : play, { type: 'uncovered' });
    case 'interrupt':
      return outcome({ ...play, hand: EMPTY_HAND, rewind: play.rewind === 'seeking' ? null : play.rewind });
    case 'answer': {
      const knowledge = withAnswerAndLine(play.knowledge, command.question, command.answer);
      return rewindIfReady({ ...play, knowledge, solverFailure: null }, date);
    }
    case 'solver-failed': {
      const failed = { ...play, solverFailure: command.failure };
      return outcome(play.mode === 'watching' ? withHintInstead(failed) : failed);
    }
    case 'bookmark': {
      const game = withBookmark(play.game, command.turn ?? lastTurnOf(play.game), command.name, date);
      return outcome({ ...play, game }, { type: command.name === null ? 'unmarked' : 'bookmarked' });
    }
    case 'jump':
      return jump(play, command.turn, date);
    case 'pause':
      return togglePause(play);
    case 'show-me':
      if (play.mode === 'watching') return { ...outcome(play), effects: [CLOSE_SCREENS] };
      return startWatching(play, command.confirmed);
    default:
      return undefined;
  }
}

function togglePause(play: Play): Outcome<Play> {
  if (play.mode === 'paused') return outcome({ ...play, mode: 'playing' }, { type: 'played-on' });
  if (isWon(positionOf(play))) return outcome(play);
  return outcome({ ...play, ...IDLE, mode: 'paused' }, { type: 'paused' });
}

function byMode(play: Play, command: Received, context: Context, date: number): Outcome<Play> {
  switch (play.mode) {
    case 'playing':
      return whilePlaying(play, command, context, date);
    case 'watching':
      return whileWatching(play, command, context, date);
    case 'paused':
      return outcome(play);
  }
}

function whilePlaying(play: Play, command: Received, context: Context, date: number): Outcome<Play> {
  switch (command.type) {
    case 'undo':
      return undo(play, context.settings, date);
    case 'redo':
      return redo(play, date);
    case 'restart':
      return restart(play, date);
    case 'finish':
      return finish(play, date);
    case 'send-safe':
      return sendSafeHome(play, date);
    case 'hint':
      return askForHint(play);
    case 'rewind':
      return askToRewind(play, date);
    case 'dismiss-rewind':
      return outcome({ ...play, rewind: null }, { type: 'played-on' });
    case 'leave-guide':
      return outcome({ ...play, ...IDLE, game: { ...play.game, isGuided: false } }, { type: 'left-guide' });
    default:
      return isHandCommand(command) ? byHand(play, command, context, date) : outcome(play);
  }
}

function byHand(play: Play, command: HandCommand, { settings }: Context, date: number): Outcome<Play> {
  const { game, hand } = play;
  const marks = hintMarks(play);
  const handled = handle({ history: game.history, hand, hint: marks.hint, settings }, command);
  if (handled.kind === 'hand') return { own: { ...play, hand: handled.hand }, events: handled.events };

  // A turn that is replaced stays in the tree as a branch, and costs neither a move nor an Undo.
  const { move, replaces } = handled;
  const before = replaces ? { ...play, game: atCursor(game, game.history.cursor - 1) } : play;
  const made = takeTurn(before, move, settings, date);
  const { turns, cursor } = made.own.game.history;
  const hint = levelAfterTurn(marks, positionOf(play), turns[cursor - 1].moves);
  const knowledge = withoutOldFacts(withDetour(play.knowledge, positionOf(before), move));
  const thrownAt = command.type === 'drop' && command.isThrown ? date : null;
  return {
    ...made,
    own: { ...made.own, knowledge, thrownAt, hand: handled.hand, hint },
  };
}
