import { turnsOnTable, withHelp } from '../club/attempt';
import { withBookmark } from '../club/bookmarks';
import { atTurn, type Game } from '../club/game';
import { merge } from '../club/merge';
import { THE_DEAL, type TurnId } from '../club/turn-tree';
import { reviewOf } from './mode';
import { arriveAt } from './modes/reviewing';
import { withReview } from './review';
import { atTurnEnd } from './review-steps';
import { type Outcome, outcome, type State } from './state';
import { arrive } from './turns';

/** The turn that a bookmark set now would mark. A move that is only being tried has none, nor has a game with no moves. */
export function turnShown(state: State): TurnId | undefined {
  const steps = reviewOf(state)?.steps;
  if (steps) return steps.cursor === 0 ? THE_DEAL : steps.turns[steps.cursor - 1].turn;
  return state.game.turns.length > 0 ? (turnsOnTable(state.game).at(-1) ?? THE_DEAL) : undefined;
}

export function setBookmark(state: State, turn: TurnId, name: string | null, date: number): Outcome {
  const review = reviewOf(state);
  const event = { type: name === null ? 'unmarked' : 'bookmarked' } as const;
  if (!review) return outcome({ ...state, game: withBookmark(state.game, turn, name, date) }, event);
  const marked = withBookmark(review.game, turn, name, date);
  const alike = (game: Game): Game => {
    if (game.id !== marked.id) return game;
    // Two copies may number their turns differently.
    const { turns, bookmarks } = merge(game, marked);
    return { ...game, turns, bookmarks };
  };
  return outcome(
    {
      ...withReview(state, { ...review, game: marked }),
      game: alike(state.game),
      aside: state.aside.map(alike),
      // A game from the book goes back there as one that has just left would.
      left: marked.result && marked.id !== state.game.id ? [marked] : state.left,
    },
    event,
  );
}

/** In play, going back to a bookmark is an Undo. */
export function jump(state: State, turn: TurnId, date: number): Outcome {
  const review = reviewOf(state);
  if (review) return arriveAt({ ...state, sheet: null }, review, atTurnEnd(review, turn));
  if (turn === turnShown(state)) return outcome({ ...state, sheet: null });
  return arrive(state, withHelp(atTurn(state.game, turn), 'undo'), date, { type: 'jumped' });
}
