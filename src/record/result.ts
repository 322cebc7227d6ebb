import { positionAt } from '../engine/history';
import { cardsLeft, isDecided } from '../engine/position';
import { countMoves, type Result, turnsOnTable } from './attempt';
import { hasBookmarks } from './bookmarks';
import type { Game } from './game';
import { type Maker, THE_DEAL, type TurnId, type TurnTree, turnOf } from './turn-tree';

/** Who brought the table to where only sending cards home is left. Nobody, if it is not there. */
export function deciderOf(game: Game): Maker | undefined {
  const index = game.history.turns.slice(0, game.history.cursor).findIndex(({ after }) => isDecided(after));
  return index < 0 ? undefined : turnOf(game.turns, turnsOnTable(game)[index]).by;
}

function withResult(game: Game, outcome: Result['outcome'], date: number): Game {
  const line = turnsOnTable(game);
  const isWin = outcome === 'won';
  const result = {
    outcome,
    at: date,
    time: Math.floor(game.elapsed),
    moves: countMoves(game.turns, line) + (isWin ? cardsLeft(positionAt(game.history)) : 0),
    isClean: isWin && game.help.length === 0,
    solverMoves: solverMovesIn(game.turns, line),
    turn: line.at(-1) ?? THE_DEAL,
    help: game.help,
  };
  return { ...game, result, savedAt: date };
}

export const solverMovesIn = (tree: TurnTree, line: readonly TurnId[]): number =>
  countMoves(
    tree,
    line.filter((id) => turnOf(tree, id).by === 'solver'),
  );

/** Gives a game the result that its record calls for: won as soon as Finish is offered, unless the solver got it there. */
export function judged(game: Game, date: number): Game {
  if (game.result || !isDecided(positionAt(game.history))) return game;
  if (game.startedAt !== null) return withResult(game, deciderOf(game) === 'solver' ? 'lost' : 'won', date);
  // Nobody has played it, so only a bookmark makes it worth coming back to.
  const isDismissed = game.isDismissed || !hasBookmarks(game);
  return game.isPractice && game.isDismissed === isDismissed
    ? game
    : { ...game, isPractice: true, isDismissed };
}

/** A game that is left for good. Started and not won, it is lost. */
export function abandoned(game: Game, date: number): Game {
  if (game.result || game.isSuperseded) return game;
  return game.startedAt === null ? { ...game, isDismissed: true } : withResult(game, 'lost', date);
}
