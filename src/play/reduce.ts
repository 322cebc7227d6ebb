import { withAnswerAndLine } from '../coach/knowledge';
import type { Answer, Question } from '../engine/verdict';
import { withHelp } from '../record/attempt';
import type { Game } from '../record/game';
import { judged } from '../record/result';
import { jump, setBookmark } from './bookmarking';
import { countTime, setClock } from './clock';
import { withHelpPassedOn } from './coach-help';
import type { Command, ModeCommand, Moment } from './command';
import { mergeCopies } from './copies';
import { withoutSupersededEvenings } from './evening-twins';
import { isReportOf } from './event';
import { withHandedOver, withTakenBack } from './handing-over';
import { coached, solverFailed } from './hint';
import { interrupted, PLAYING, reviewOf, sittingOf, withSitting } from './mode';
import { whilePaused } from './modes/paused';
import { whilePlaying } from './modes/playing';
import { whilePuzzling } from './modes/puzzling';
import { whileReviewing } from './modes/reviewing';
import { whileWatching } from './modes/watching';
import { openReview, withReview, withReviewAnswer } from './review';
import { rewindIfReady } from './rewind';
import { withMergedItems, withSettings } from './setting-items';
import { sittingAt, withPuzzleAnswer } from './sitting';
import { type Outcome, outcome, type State, withGame } from './state';
import { erased, giveUp, requestTable, resume, seat } from './tables';
import { pose, recorded, skipped } from './tries';

export function reduce(before: State, command: Command, moment: Moment): Outcome {
  const { state, events } = route(countTime(before, moment), command, moment.date);
  const notice = events.at(-1) ?? state.notice;
  const followed = { ...recorded(coached(state), moment.date), notice, game: settled(state, moment.date) };
  const withOtherGames = withoutSupersededEvenings(before, withHelpPassedOn(before, followed));
  return { state: setClock(withOtherGames, moment), events };
}

/** The help and the result that follow from the game as it now stands, whatever led there. */
function settled({ game, settings, isHidden }: State, date: number): Game {
  const isLampLit = settings.showsOutlook && !isHidden && game.startedAt !== null;
  return judged(isLampLit ? withHelp(game, 'outlook') : game, date);
}

function route(state: State, command: Command, date: number): Outcome {
  switch (command.type) {
    case 'request':
      return requestTable(
        command.request.use === 'puzzle' ? skipped(state, command.request.choice, date) : state,
        command.request,
        command.confirmed,
      );
    case 'pose':
      return pose(state, sittingAt(command.puzzle, command.id, command.asked));
    case 'other-items':
      return outcome({
        ...withMergedItems(state, command.otherItems),
        hasReadOtherItems: state.hasReadOtherItems || !!command.isAll,
      });
    case 'seat':
      return seat(state, command.game, date);
    case 'resume':
      return resume(state, command.game, date);
    case 'give-up':
      return giveUp(state, command.id, date);
    case 'handed-over':
      return outcome(withHandedOver(state, command.id));
    case 'taken-back':
      return outcome(withTakenBack(state, command.id));
    case 'erased':
      return erased(state, command.game);
    case 'merge':
      return mergeCopies(state, command.games);
    case 'review':
      return openReview(state, command.game, command.isPlaying, command.step);
    case 'bookmark':
      return setBookmark(state, command.turn, command.name, date);
    case 'jump':
      return jump(state, command.turn, date);
    case 'answer':
      return answered({ ...state, solverFailure: null }, command.question, command.answer, date);
    case 'solver-failed':
      return solverFailed(state, command.failure);
    case 'leave-guide':
      return outcome({ ...withGame(state, { isGuided: false }), mode: PLAYING }, { type: 'left-guide' });
    case 'book':
      return outcome({ ...state, book: command.book });
    case 'storage-failed':
      return outcome(state.storage === 'working' ? { ...state, storage: 'failed' } : state);
    case 'storage-back':
      return outcome({ ...state, storage: 'working' });
    case 'report':
      return outcome({ ...state, request: null, sheet: null }, { type: 'reported', report: command.report });
    case 'language-failed':
      // A language is fetched beside whatever else is under way, and its failure ends none of that.
      return outcome(
        { ...state, hasLanguageFailed: true },
        { type: 'reported', report: { kind: 'no-language' } },
      );
    case 'sheet':
      // Asking for a screen is also how one that failed to come is tried again.
      return outcome({
        ...state,
        sheet: command.sheet,
        mode: interrupted(state.mode),
        notice: isReportOf(state.notice, 'screens-failed') ? null : state.notice,
      });
    case 'set':
      return outcome({
        ...withSettings(state, command.settings, date),
        ...('language' in command.settings && { linkLanguage: null, hasLanguageFailed: false }),
      });
    case 'link-language':
      return outcome({ ...state, linkLanguage: command.language, hasLanguageFailed: false });
    case 'spoken':
      return outcome({
        ...state,
        language: command.language,
        hasLanguageFailed: false,
        notice: isReportOf(state.notice, 'no-language') ? null : state.notice,
      });
    case 'visibility':
      return outcome({ ...state, isHidden: command.isHidden });
    case 'kept-file':
      return outcome({ ...state, keptFile: command.keptFile });
    case 'update':
      return outcome({ ...state, release: command.stage });
    case 'pan':
      return outcome({ ...state, pan: command.to });
    case 'at-keys':
      return outcome({ ...state, isAtKeys: true });
    case 'tick':
      return outcome(state);
    default:
      return routeByMode(state, command, date);
  }
}

function answered(state: State, question: Question, answer: Answer, date: number): Outcome {
  const review = reviewOf(state);
  const sitting = sittingOf(state);
  if (sitting) return outcome(withSitting(state, withPuzzleAnswer(sitting, question, answer)));
  if (review) return outcome(withReview(state, withReviewAnswer(review, question, answer)));
  return rewindIfReady({ ...state, knowledge: withAnswerAndLine(state.knowledge, question, answer) }, date);
}

function routeByMode(state: State, command: ModeCommand, date: number): Outcome {
  const { mode } = state;
  switch (mode.kind) {
    case 'playing':
      return whilePlaying(state, command, date);
    case 'paused':
      return whilePaused(state, command);
    case 'watching':
      return whileWatching(state, command, date);
    case 'puzzling':
      return whilePuzzling(state, mode.sitting, command);
    case 'reviewing':
      return whileReviewing(state, mode.review, command);
  }
}
