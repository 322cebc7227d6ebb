// Where a review meets the player's games. The review itself cannot reach them.

import type { ReviewOpening } from '../activities/activity';
import { lateActivities } from '../activities/all';
import type { Review } from '../activities/review/review';
import { positionKey } from '../engine/position';
import { hasBookmarks } from '../record/bookmarks';
import type { Game } from '../record/game';
import { atCursor } from '../record/game';
import { merge } from '../record/merge';
import { pathTo } from '../record/turn-tree';
import { withHelpOnCards } from './coach-help';
import { overlayOf } from './stack';
import type { State } from './state';
import { gamesInHand, withGame } from './state';

/** A link's replay that was bookmarked before is kept as a game, and the same link opens that one. */
function keptCopyOf(state: State, linked: Game): Game | undefined {
  if (linked.startedAt !== null) return undefined;
  const lineOf = ({ turns, place, history }: Game) => positionKey(history.start) + pathTo(turns, place.tip);
  return gamesInHand(state).find(
    (game) => game.startedAt === null && hasBookmarks(game) && lineOf(game) === lineOf(linked),
  );
}

/** The analysis tells the outlook of any open game with the same cards, and that counts as help. */
export function reviewFor(
  state: State,
  asked: Game,
  opening: ReviewOpening,
  date: number,
): { state: State; review: Review } {
  const game = keptCopyOf(state, asked) ?? asked;
  return {
    state: withHelpOnCards(state, game.history.start, 'outlook'),
    review: lateActivities().review.open(game, opening, date),
  };
}

/** Puts a reviewed game's new bookmarks where storage will find them. */
export function withBookmarksKept(state: State, marked: Game): State {
  const isMarked = ({ id }: Game) => id === marked.id;
  const caughtUp = (game: Game): Game => {
    if (!isMarked(game)) return game;
    // Two copies may number their turns differently.
    const { turns, bookmarks } = merge(game, marked);
    return { ...game, turns, bookmarks };
  };
  if (gamesInHand(state).some(isMarked))
    return { ...withGame(state, caughtUp(state.play.game)), aside: state.aside.map(caughtUp) };
  if (marked.startedAt !== null) return { ...state, justBookmarked: [marked] };
  // A replay from a link is in no book, so it is put aside as practice, wound back to its deal.
  return { ...state, aside: [{ ...atCursor(marked, 0), isPractice: true }, ...state.aside] };
}

export function reviewOf(state: State): Review | undefined {
  const overlay = overlayOf(state);
  return overlay?.kind === 'review' ? overlay : undefined;
}

/** The game whose cards lie on the table. */
export const shownGame = (state: State): Game => (reviewOf(state) ?? state.play).game;
