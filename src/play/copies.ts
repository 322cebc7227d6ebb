import { isOpen, isSameEvening } from '../record/attempt';
import { type Game, gameOf } from '../record/game';
import { isSameAttempt, merge } from '../record/merge';
import { isCovered, PLAYING } from './mode';
import { type Outcome, outcome, type State } from './state';

/** The game with all that its copy knows. The cards are replayed only if they lie differently. */
function caughtUp(game: Game, copy: Game): Game {
  if (!isSameAttempt(game, copy)) return game;
  const merged = merge(game, copy);
  const isInPlace = merged.place.tip === game.place.tip && merged.place.cursor === game.place.cursor;
  return isInPlace ? { ...merged, history: game.history } : gameOf(merged);
}

/** Takes in what another tab or an import has stored. */
export function mergeCopies(state: State, copies: readonly Game[]): Outcome {
  const games = new Map([state.game, ...state.aside].map((game) => [game.id, game]));
  for (const copy of copies) {
    // The store may not have heard yet that this one has left.
    const own = games.get(copy.id) ?? state.justEnded.find(({ id }) => id === copy.id);
    games.set(copy.id, own ? caughtUp(own, copy) : copy);
  }
  const [own, ...others] = games.values();
  const open = others.filter(isOpen).sort((a, b) => b.savedAt - a.savedAt);
  // An evening that is begun elsewhere goes on here, or it would be played and logged twice.
  const game = (own.turns.length === 0 && open.find((each) => isSameEvening(each, own))) || own;
  const next = {
    ...state,
    game,
    aside: open.filter((each) => each !== game),
    handedOver: state.handedOver.filter((id) => !games.get(id)?.result),
    isFirstVisit: state.isFirstVisit && open.length === 0,
  };

  const hasEnded = game.result !== null && state.game.result === null;
  const hasMoved = game.history !== state.game.history;
  if (!hasEnded && !hasMoved) return outcome(next);
  const isAboutOldTable = ['win', 'leave', 'show-me'].some((name) => name === state.sheet?.name);
  const mode = state.mode.kind === 'paused' || isCovered(state) ? state.mode : PLAYING;
  return outcome(
    { ...next, mode, request: null, isFollowing: true, sheet: isAboutOldTable ? null : state.sheet },
    { type: hasEnded ? 'ended-elsewhere' : 'caught-up' },
  );
}
