import { positionAt } from '../engine/history';
import { makeMoves } from '../formats/notation';
import { turnsOnTable, withHelp } from '../record/attempt';
import { withBookmark } from '../record/bookmarks';
import { atCursor, atTurn, type Game } from '../record/game';
import { merge } from '../record/merge';
import { moveTreeOf, sideEndsOf } from '../record/move-tree';
import { sprout, THE_DEAL, type TurnId } from '../record/turn-tree';
import { type Review, reviewOf } from './mode';
import { arriveAt } from './modes/reviewing';
import { withReview } from './review';
import { atTurnEnd, withTried } from './review-steps';
import { type Outcome, outcome, type State, shownGame } from './state';
import { arrive } from './turns';

/**
 * The game on the table, and the turn that ends at the position shown. A review can show one where no turn
 * ends: partway through Finish, or on a line that is being tried. The moves that lead there become turns.
 */
export function withTurnShown(state: State): { game: Game; turn: TurnId } {
  const review = reviewOf(state);
  if (!review) return { game: state.game, turn: turnsOnTable(state.game).at(-1) ?? THE_DEAL };
  const { game, steps } = review;
  const shown = steps.turns.slice(0, steps.cursor);
  const settled = shown.findLastIndex((step) => step.turn !== undefined) + 1;
  const rest = shown.slice(settled).flatMap(({ moves }) => moves);
  let grown = { tree: game.turns, id: shown[settled - 1]?.turn ?? THE_DEAL };
  for (const moves of makeMoves(positionAt(steps, settled), rest))
    grown = sprout(grown.tree, { parent: grown.id, moves, at: null, by: 'player' });
  return { game: { ...game, turns: grown.tree }, turn: grown.id };
}

/** The review of the same game with new bookmarks, and perhaps new turns that end at `turn`. */
function withMarkedGame(review: Review, game: Game, turn: TurnId): Review {
  if (game.turns === review.game.turns) return { ...review, game };
  const tree = moveTreeOf(game);
  const sideEnds = sideEndsOf(tree);
  const triedLines = review.triedLines.filter((each) => each !== review.branch);
  const grown = atTurnEnd(
    { ...review, game, tree, triedLines, mainLine: { ...review.mainLine, sideEnds } },
    turn,
  );
  // What was tried beyond the bookmark can still be stepped into.
  const beyond = review.branch ? review.steps.turns.slice(review.steps.cursor) : [];
  const whole = beyond.reduce((next, { moves }) => withTried(next, moves[0]), grown);
  return { ...whole, steps: { ...whole.steps, cursor: review.steps.cursor } };
}

/** Puts a reviewed game where storage will find it. */
function withGameKept(state: State, marked: Game): State {
  const isMarked = ({ id }: Game) => id === marked.id;
  const caughtUp = (game: Game): Game => {
    if (!isMarked(game)) return game;
    // Two copies may number their turns differently.
    const { turns, bookmarks } = merge(game, marked);
    return { ...game, turns, bookmarks };
  };
  if ([state.game, ...state.aside].some(isMarked))
    return { ...state, game: caughtUp(state.game), aside: state.aside.map(caughtUp) };
  if (marked.startedAt !== null) return { ...state, justEnded: [marked] };
  // A replay from a link is in no book, so it is put aside as practice, wound back to its deal.
  return { ...state, aside: [{ ...atCursor(marked, 0), isPractice: true }, ...state.aside] };
}

export function setBookmark(
  state: State,
  at: TurnId | undefined,
  name: string | null,
  date: number,
): Outcome {
  const review = reviewOf(state);
  const { game, turn } = at === undefined ? withTurnShown(state) : { game: shownGame(state), turn: at };
  const marked = withBookmark(game, turn, name, date);
  const event = { type: name === null ? 'unmarked' : 'bookmarked' } as const;
  if (!review) return outcome({ ...state, game: marked }, event);
  return outcome(withGameKept(withReview(state, withMarkedGame(review, marked, turn)), marked), event);
}

/** In play, going back to a bookmark is an Undo. */
export function jump(state: State, turn: TurnId, date: number): Outcome {
  const review = reviewOf(state);
  if (review) return arriveAt({ ...state, sheet: null }, review, atTurnEnd(review, turn));
  if (turn === withTurnShown(state).turn) return outcome({ ...state, sheet: null });
  return arrive(state, withHelp(atTurn(state.game, turn), 'undo'), date, { type: 'jumped' });
}
