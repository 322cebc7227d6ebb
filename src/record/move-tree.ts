// A record's tree of turns, laid out move by move for a review.

import type { History, PlayedTurn } from '../engine/history';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import { orBadInput } from '../formats/bad-input';
import { type Game, replayTurn } from './game';
import { linesOf, THE_DEAL, type TurnId, turnOf } from './turn-tree';

/** One move. */
export interface Step extends PlayedTurn {
  /** The turn that it is the last move of. A move that is only being tried belongs to none. */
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

/** A position in the tree: so many moves from the deal, along a branch or else the main line. */
export interface Spot {
  readonly branch: Branch | null;
  readonly step: number;
}

export interface MoveTree {
  readonly main: readonly Step[];
  readonly branches: readonly Branch[];
  /** Where each turn ends. */
  readonly ends: ReadonlyMap<TurnId, Spot>;
}

/** The move that leads to a spot. Nothing at the deal, or past the end of the line. */
export const stepTo = (main: readonly Step[], { branch, step }: Spot): Step | undefined =>
  branch && step > branch.fork ? branch.steps[step - branch.fork - 1] : main[step - 1];

export const isSameStep = (step: Step | undefined, { card, to }: Move): boolean =>
  step?.moves[0].card === card && step.moves[0].to === to;

/** The position in which each branch ends. */
export const sideEndsOf = ({ branches }: MoveTree): Position[] =>
  branches.map(({ steps }) => steps[steps.length - 1].after);

function stepsOf({ turns }: Game, id: TurnId, before: Position): Step[] {
  const turn = turnOf(turns, id);
  const since = turn.parent === THE_DEAL ? 0 : turnOf(turns, turn.parent).at;
  // The clock starts with the first move, so that one has no time.
  const isTimed = turn.by === 'player' && turn.parent !== THE_DEAL;
  const seconds =
    isTimed && turn.at !== null && since !== null ? Math.max(turn.at - since, 0) / 10 : undefined;
  let after = before;
  return replayTurn(before, turn, 1).moves.map((move, index, { length }) => {
    after = play(after, move);
    return {
      moves: [move],
      after,
      turn: index === length - 1 ? id : undefined,
      seconds: index === 0 ? seconds : undefined,
    };
  });
}

export function moveTreeOf(game: Game): MoveTree {
  const [mainLine, ...sideLines] = linesOf(game.turns, game.place.tip);
  const main: Step[] = [];
  const branches: Branch[] = [];
  const ends = new Map<TurnId, Spot>([[THE_DEAL, { branch: null, step: 0 }]]);
  const stepsFrom = (spot: Spot, id: TurnId) =>
    stepsOf(game, id, stepTo(main, spot)?.after ?? game.history.start);

  for (const id of mainLine) {
    for (const step of stepsFrom({ branch: null, step: main.length }, id)) main.push(step);
    ends.set(id, { branch: null, step: main.length });
  }

  // A line may begin with the moves of another, cut into other turns. It becomes a branch only where it differs.
  function addSideLine(ids: readonly TurnId[], from: Spot): void {
    let { branch, step: count } = from;
    let own: Step[] | undefined;
    for (const id of ids) {
      for (const step of stepsFrom({ branch, step: count }, id)) {
        if (!own && !isSameStep(stepTo(main, { branch, step: count + 1 }), step.moves[0])) {
          own = branch ? branch.steps.slice(0, count - branch.fork) : [];
          branch = { fork: branch?.fork ?? count, steps: own };
          branches.push(branch);
        }
        own?.push(step);
        count++;
      }
      ends.set(id, { branch, step: count });
    }
  }

  for (const ids of sideLines) {
    const from = ends.get(turnOf(game.turns, ids[0]).parent);
    // A damaged line ends at its illegal move, and costs the review nothing else.
    if (from) orBadInput(() => addSideLine(ids, from));
  }
  return { main, branches, ends };
}
