import { IDLE } from '../activities/game/play';
import { isOpen, isSameEvening } from '../record/attempt';
import type { Game } from '../record/game';
import { gameOf } from '../record/game';
import { isSameAttempt, merge } from '../record/merge';
import { carriedOn, carryOn } from './carrying-on';
import { isHandedOver } from './handing-over';
import { overlayOf, withoutScreensNamed } from './stack';
import type { Change, State } from './state';
import { change, gamesInHand, withGame } from './state';

/** The game with all that its copy knows. The cards are replayed only if they lie differently. */
function caughtUp(game: Game, copy: Game): Game {
  if (!isSameAttempt(game, copy)) return game;
  const merged = merge(game, copy);
  const isInPlace = merged.place.tip === game.place.tip && merged.place.cursor === game.place.cursor;
  return isInPlace ? { ...merged, history: game.history } : gameOf(merged);
}

/** Takes in what another tab, another device or an import has stored. */
export function mergeCopies(state: State, copies: readonly Game[], date: number): Change {
  return carryOn(state, withCopies(state, copies), copies, date);
}

function withCopies(state: State, copies: readonly Game[]): Change {
  const games = new Map(gamesInHand(state).map((game) => [game.id, game]));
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
    ...withGame(state, game),
    aside: open.filter((each) => each !== game),
    handedOver: state.handedOver.filter((id) => !games.get(id)?.result),
    isFirstVisit: state.isFirstVisit && open.length === 0,
  };

  const last = state.play.game;
  if (game.result && !last.result) {
    const report = { kind: 'ended-elsewhere', outcome: game.result.outcome } as const;
    return change({ ...following(next), report }, { type: 'reported' });
  }
  if (game.history === last.history) return change(next);
  if (overlayOf(state)) return change(following(next));
  return change(following(next), (isHandedOver(next) && carriedOn(next)) || { type: 'caught-up' });
}

/** The game has gone on elsewhere, so whatever was held, asked or said about its old position is void. */
function following(state: State): State {
  const { play } = state;
  return {
    ...state,
    ...withoutScreensNamed(state, ['victory', 'leave', 'show-me']),
    play: { ...play, ...IDLE, mode: play.mode === 'paused' ? 'paused' : 'playing' },
    request: null,
    isFollowing: true,
  };
}
