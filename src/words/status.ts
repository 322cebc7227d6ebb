import { isFinishable, isWon } from '../engine/position';
import { isNews } from '../play/event';
import { hintedMove, shownPlan } from '../play/hint';
import { stalledFileAtTable } from '../play/kept-file';
import { askedOf, heldOf, type Sitting, wantsHint } from '../play/mode';
import { awaitsSolver } from '../play/question';
import { needsWayBack, outlookOf } from '../play/rewind';
import { hasMetGoal, isOwedReason, showsTip, standingOf, takesMoves } from '../play/sitting';
import { isNewcomer, offersUpdate, positionOf, type State } from '../play/state';
import { hasJustStrayed, lessonOf } from '../tables/guide';
import { describeHint, describeLesson, describeLoss } from './advice';
import { describeEvent } from './events';
import { ruleBehind } from './faults';
import { clockText } from './figures';
import { spoken } from './loss';
import { adviceInPuzzle, describePosed, describeRatingLoss, describeStanding } from './puzzle';
import { adviceInReview, describeStep, remarkInReview } from './review';
import { say, sentences } from './say';

export interface Status {
  readonly text: string;
  /** A `quiet` line lies on the felt, as does `narration` unless it is hidden. A `brief` one stands out for a moment, and a `loud` one stays. */
  readonly tone: 'narration' | 'quiet' | 'brief' | 'loud';
}

const quiet = (text: string): Status => ({ text, tone: 'quiet' });
const narration = (text: string): Status => ({ text, tone: 'narration' });
const loud = (...texts: Parameters<typeof sentences>): Status => ({
  text: sentences(...texts),
  tone: 'loud',
});

export function statusOf(state: State): Status {
  const status = statusOfTable(state);
  const { solverFailure } = state;
  // A solver that is only missing matters to a player who asks for it. An error is always told.
  const isTold = solverFailure === 'error' || (solverFailure && wantsHint(state));
  const warnings = [
    isTold && solverFailure && say(`solver-${solverFailure}`),
    state.storage === 'failed' && say('status-storage-failed'),
  ];
  if (warnings.some(Boolean)) return loud(status.text, ...warnings);
  const hasRoom = (status.tone === 'narration' || isWon(positionOf(state))) && !heldOf(state);
  if (!hasRoom) return status;
  const stalled = stalledFileAtTable(state);
  if (stalled) return quiet(sentences(status.text, say('backup-file-state', stalled)));
  return offersUpdate(state) ? quiet(sentences(status.text, say('status-update'))) : status;
}

function statusOfTable(state: State): Status {
  const { notice, mode } = state;
  const said = describeEvent(notice, state);
  const news = isNews(notice) && said;
  switch (mode.kind) {
    case 'reviewing':
      return (news || notice?.type === 'refused' ? loud : quiet)(
        sentences(
          remarkInReview(state),
          describeStep(mode.review),
          spoken(adviceInReview(state, mode.review)),
        ),
      );
    case 'puzzling':
      return news ? loud(news) : statusOfPuzzle(state, mode.sitting, said);
    case 'paused':
      return (news ? loud : quiet)(sentences(news, say('status-paused')));
    default:
      if (askedOf(state) === 'rewind')
        return loud(say(awaitsSolver(state) ? 'solver-awaited' : 'rewind-looking'));
      if (notice?.type === 'rewound') return loud(said);
      if (notice?.type === 'found' && said) return { text: said, tone: 'brief' };
      if (needsWayBack(state)) return loud(notice?.type === 'refused' ? said : news, describeLoss(state));
      if (news) return loud(news);
      return mode.kind === 'watching' ? quiet(describeHint(state)) : statusOfPlay(state, said);
  }
}

function statusOfPuzzle(state: State, sitting: Sitting, said: string): Status {
  const { notice } = state;
  const advice = adviceInPuzzle(state, sitting);
  if (notice?.type === 'refused' || (notice?.type === 'found' && said))
    return showsTip(sitting) && takesMoves(sitting)
      ? loud(said, advice?.detail)
      : { text: said, tone: 'brief' };
  if (heldOf(state)) return narration(said);
  if (advice && (isOwedReason(sitting) || standingOf(sitting) === 'solved'))
    return loud(spoken(advice), describeRatingLoss(state, sitting));
  if (wantsHint(state))
    return { text: sentences(notice?.type === 'moved' && said, describeHint(state)), tone: 'brief' };
  if (!said) return narration(sentences(describePosed(sitting), advice && spoken(advice)));
  return (hasMetGoal(sitting) ? quiet : narration)(sentences(said, describeStanding(state, sitting)));
}

function statusOfPlay(state: State, said: string): Status {
  const { notice, game } = state;
  const position = positionOf(state);
  const lesson = lessonOf(game);
  if (isWon(position)) {
    const { result } = game;
    return quiet(
      result?.outcome === 'won'
        ? say('status-won', { ...result, time: clockText(result.time) })
        : say('status-all-home'),
    );
  }
  if (lesson && (lesson.name === 'own-way' || !wantsHint(state)))
    return loud(
      notice?.type === 'refused' && said,
      (lesson.name !== 'own-way' || hasJustStrayed(game)) && describeLesson(lesson),
      lesson.move && state.isAtKeys && say('lesson-by-key'),
      describeHint(state),
    );
  if (notice?.type === 'refused') return { text: sentences(said, ruleBehind(notice.refusal)), tone: 'brief' };
  if (notice?.type === 'hinted' && hintedMove(state)) return { text: said, tone: 'brief' };
  if (game.rival && game.turns.length === 0 && !heldOf(state) && !wantsHint(state)) return loud(said);
  if (notice?.type === 'dealt' && notice.putAside) {
    const wasHandedOver = state.handedOver.includes(state.aside[0]?.id);
    if (notice.putAside.kind === 'evening' || wasHandedOver) return { text: said, tone: 'brief' };
  }
  if (notice?.type === 'hinted') return quiet(said);
  if (heldOf(state)) return narration(said);
  if (shownPlan(state)) return quiet(sentences(said, describeHint(state)));
  const isLampRed = state.settings.showsOutlook && outlookOf(state) === 'lost';
  return narration(
    sentences(
      said,
      isFinishable(position) ? say('status-ready') : isLampRed ? say('status-lamp-lost') : howToBegin(state),
    ),
  );
}

function howToBegin(state: State): string | false {
  if (state.game.turns.length > 0) return false;
  if (state.isAtKeys) return state.settings.letterKeys && say('status-keys');
  // The other games have their own rules to tell.
  return isNewcomer(state) && state.game.rules.game === 'freecell' && say('status-welcome');
}
