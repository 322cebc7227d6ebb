import { positionAt } from '../../engine/history';
import { makeMoves } from '../../formats/notation';
import { withBookmark } from '../../record/bookmarks';
import type { Game } from '../../record/game';
import { moveTreeOf } from '../../record/move-tree';
import type { TurnId } from '../../record/turn-tree';
import { sprout, THE_DEAL } from '../../record/turn-tree';
import type { Outcome } from '../activity';
import { outcome } from '../activity';
import { type Review, sideEndsOf } from './review';
import { atTurnEnd, withTried } from './steps';

/**
 * The game, and the turn that ends at the position shown. A review can show one where no turn ends: partway
 * through Finish, or on a line that is being tried. The moves that lead there become turns.
 */
export function withTurnShown({ game, steps }: Review): { game: Game; turn: TurnId } {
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
  const mainLine = { ...review.mainLine, sideEnds: sideEndsOf(tree) };
  // A try that left a side line belongs to the old tree.
  const triedLines = review.triedLines.filter((each) => each !== review.branch && !each.parent);
  const grown = atTurnEnd({ ...review, game, tree, triedLines, mainLine }, turn);
  // What was tried beyond the bookmark can still be stepped into.
  const beyond = review.branch ? review.steps.turns.slice(review.steps.cursor) : [];
  const whole = beyond.reduce((next, { moves }) => withTried(next, moves[0]), grown);
  return { ...whole, steps: { ...whole.steps, cursor: review.steps.cursor } };
}

export function setBookmark(
  review: Review,
  at: TurnId | undefined,
  name: string | null,
  date: number,
): Outcome<Review> {
  const { game, turn } = at === undefined ? withTurnShown(review) : { game: review.game, turn: at };
  const marked = withBookmark(game, turn, name, date);
  return {
    ...outcome(withMarkedGame(review, marked, turn), { type: name === null ? 'unmarked' : 'bookmarked' }),
    effects: [{ type: 'keep-bookmarks', game: marked }],
  };
}
