import { isFinishable, isWon } from '../engine/position';
import { askForHint, hintVerdict } from './hint';
import { type Outcome, outcome, positionOf, type State, withGame } from './state';
import { finish, takeTurn } from './turns';

export function startWatching(state: State): Outcome {
  const isWatching = !isWon(positionOf(state));
  return askForHint({
    ...withGame(state, { isGuided: undefined }),
    isWatching,
    sheet: null,
    paused: false,
    isRewinding: false,
  });
}

export const stopWatching = (state: State): Outcome =>
  outcome({ ...state, isWatching: false, wantsHint: false }, { type: 'unpaused' });

/** Plays the move that the thread shows, and shows the next. Only a proved line is played. */
export function watchOn(state: State): Outcome {
  const verdict = hintVerdict(state);
  if (!state.isWatching || !verdict) return outcome(state);
  if (verdict.kind !== 'winnable') return outcome({ ...state, isWatching: false });
  const { state: next, events } = isFinishable(positionOf(state))
    ? finish(state)
    : takeTurn(state, verdict.line[0]);
  const goesOn = !isWon(positionOf(next));
  return { state: { ...next, wantsHint: goesOn, isWatching: goesOn }, events };
}
