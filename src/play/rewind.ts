import { factOf } from '../coach/knowledge';
import { outlookAt, rewindStep } from '../coach/outlook';
import { legalMoves } from '../engine/move';
import { isWon, type Position } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { withHelp } from '../record/attempt';
import { atCursor } from '../record/game';
import { askedOf, isCovered, PLAYING, reviewOf, wantsHint } from './mode';
import { shownVerdict } from './review';
import { knowledgeOf, type Outcome, outcome, positionOf, type State, shownHistory } from './state';
import { arrive } from './turns';

/** With no more positions than this in reach, a player is only moving cards to and fro. */
const TO_AND_FRO = 12;

/** The verdict on the position shown. Without a solver, nothing is sure. */
export function outlookOf(state: State): Verdict['kind'] | undefined {
  const review = reviewOf(state);
  const verdict = review ? shownVerdict(review) : outlookAt(knowledgeOf(state), shownHistory(state));
  return verdict ?? (state.solverFailure === 'silent' ? 'unknown' : undefined);
}

export const isStuck = (position: Position): boolean => !isWon(position) && legalMoves(position).length === 0;

/** A loss is told in words when it is plain, or when the player asks. */
export function needsWayBack(state: State): boolean {
  if (isCovered(state)) return false;
  const verdict = factOf(state.knowledge, positionOf(state)).verdict;
  const isToAndFro = verdict?.kind === 'lost' && verdict.positions <= TO_AND_FRO;
  return isStuck(positionOf(state)) || isToAndFro || (wantsHint(state) && outlookOf(state) === 'lost');
}

export const offersRewind = (state: State): boolean =>
  !isCovered(state) &&
  state.game.history.cursor > 0 &&
  (needsWayBack(state) || (state.settings.showsOutlook && outlookOf(state) === 'lost'));

export const askToRewind = (state: State, date: number): Outcome =>
  state.game.history.cursor > 0
    ? rewindIfReady({ ...state, mode: { ...PLAYING, asked: 'rewind' }, solverFailure: null }, date)
    : outcome(state);

export function rewindIfReady(state: State, date: number): Outcome {
  const rewind = askedOf(state) === 'rewind' && rewindStep(state.knowledge, state.game.history);
  if (!rewind || 'position' in rewind) return outcome(state);
  if (rewind.cursor === state.game.history.cursor) return outcome({ ...state, mode: PLAYING });
  return arrive(state, withHelp(atCursor(state.game, rewind.cursor), 'undo'), date, {
    type: 'rewound',
    rewind,
  });
}
