// A record's tree of turns, laid out move by move for a review.

import type { History, PlayedTurn } from '../engine/history';
import { play } from '../engine/move';
import type { Position } from '../engine/position';
import { BadInput, orBadInput } from '../formats/bad-input';
import { type Game, replayTurn } from './game';
import { linesOf, THE_DEAL, type TurnId, turnOf } from './turn-tree';

/** One move. A move that is only being tried belongs to no turn. */
export interface Step extends PlayedTurn {
  readonly turn?: TurnId;
  /** Spent on the turn that it begins, where the player made that and the record has its time. */
  readonly seconds?: number;
}

export interface Steps extends History {
  readonly turns: readonly Step[];
}

/** A line that leaves the main one after `fork` moves. */
export interface Branch {
  readonly fork: number;
  readonly steps: readonly Step[];
}

export interface MoveTree {
  readonly main: readonly Step[];
  readonly branches: readonly Branch[];
}

function stepsOf({ turns }: Game, id: TurnId, before: Position): Step[] {
  const turn = turnOf(turns, id);
  const since = turn.parent === THE_DEAL ? 0 : turnOf(turns, turn.parent).at;
  // The clock starts with the first move, so that one has no time.
  const isTimed = turn.by === 'player' && turn.parent !== THE_DEAL;
  const seconds =
    isTimed && turn.at !== null && since !== null ? Math.max(turn.at - since, 0) / 10 : undefined;
  let after = before;
  return replayTurn(before, turn, 1).moves.map((move, index) => {
    after = play(after, move);
    return { moves: [move], after, turn: id, seconds: index === 0 ? seconds : undefined };
  });
}

export function moveTreeOf(game: Game): MoveTree {
  const [mainLine, ...others] = linesOf(game.turns, game.place.tip);
  /** For each turn: the line that it is on, and how many of that line's steps lead to its end. */
  const ends = new Map<TurnId, { line: Branch; length: number }>();
  const grow = (ids: readonly TurnId[], fork: number, steps: Step[], start: Position): Branch => {
    const line = { fork, steps };
    for (const id of ids)
      ends.set(id, { line, length: steps.push(...stepsOf(game, id, steps.at(-1)?.after ?? start)) });
    return line;
  };
  const main = grow(mainLine, 0, [], game.history.start);
  ends.set(THE_DEAL, { line: main, length: 0 });
  const branches = others.flatMap((ids) => {
    const from = ends.get(turnOf(game.turns, ids[0]).parent);
    if (!from) return [];
    const [fork, shared] =
      from.line === main ? [from.length, []] : [from.line.fork, from.line.steps.slice(0, from.length)];
    const branch = orBadInput(() =>
      grow(ids, fork, shared, main.steps[fork - 1]?.after ?? game.history.start),
    );
    return branch instanceof BadInput ? [] : [branch];
  });
  return { main: main.steps, branches };
}
