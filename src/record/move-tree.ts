// A record's tree of turns, laid out move by move for a review.

import type { History, PlayedTurn } from '../engine/history';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import { orBadInput } from '../formats/bad-input';
import { type Game, replayTurn } from './game';
import { linesOff, lineTo, THE_DEAL, type TurnId, type TurnTree, turnOf } from './turn-tree';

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

/** A line that leaves its `parent`, or else the main line, after `from` moves. It holds only the steps after that. */
export interface Branch {
  readonly parent: Branch | null;
  readonly from: number;
  /** How many moves it shares with the main line. */
  readonly fork: number;
  /** The position before its first step. */
  readonly start: Position;
  readonly steps: readonly Step[];
}

export const branchOff = (
  parent: Branch | null,
  from: number,
  start: Position,
  steps: readonly Step[],
): Branch => ({ parent, from, fork: parent?.fork ?? from, start, steps });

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

/** The branch that holds the move which leads to a spot. Null is the main line. */
export function ownerOf({ branch, step }: Spot): Branch | null {
  let owner = branch;
  while (owner && step <= owner.from) owner = owner.parent;
  return owner;
}

/** The move that leads to a spot. Nothing at the deal, or past the end of the line. */
export function stepTo(main: readonly Step[], spot: Spot): Step | undefined {
  const owner = ownerOf(spot);
  return owner ? owner.steps[spot.step - owner.from - 1] : main[spot.step - 1];
}

/** Every step from the deal to a branch's end. */
export function lineAlong(main: readonly Step[], branch: Branch | null): readonly Step[] {
  if (!branch) return main;
  const parts = [branch.steps];
  for (let part = branch; ; part = part.parent) {
    if (!part.parent) return [main.slice(0, part.from), ...parts.reverse()].flat();
    parts.push(part.parent.steps.slice(0, part.from - part.parent.from));
  }
}

export const endOf = ({ steps }: Branch): Position => steps[steps.length - 1].after;

export const isSameStep = (step: Step | undefined, { card, to }: Move): boolean =>
  step?.moves[0].card === card && step.moves[0].to === to;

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

/** The turns that are not on the main line, in unbroken lines. Each goes the longest way, so a detour is a line of its own. */
function sideLinesOf(tree: TurnTree, mainLine: readonly TurnId[]): TurnId[][] {
  const onMain = new Set(mainLine);
  const children = Array.from({ length: tree.length + 1 }, (): TurnId[] => []);
  const lengths = children.map(() => 0);
  // A turn comes after its parent.
  for (let id = tree.length; id > THE_DEAL; id--) {
    const { parent } = turnOf(tree, id);
    lengths[parent] = Math.max(lengths[parent], lengths[id] + 1);
    if (!onMain.has(id)) children[parent].unshift(id);
  }
  for (const ids of children) ids.sort((a, b) => lengths[b] - lengths[a]);

  return linesOff(mainLine, children);
}

export function moveTreeOf(game: Game): MoveTree {
  const mainLine = lineTo(game.turns, game.place.tip);
  const main: Step[] = [];
  const branches: Branch[] = [];
  const ends = new Map<TurnId, Spot>([[THE_DEAL, { branch: null, step: 0 }]]);
  const positionOn = (spot: Spot) => stepTo(main, spot)?.after ?? game.history.start;
  const stepsFrom = (spot: Spot, id: TurnId) => stepsOf(game, id, positionOn(spot));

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
          const fork = { branch, step: count };
          own = [];
          branch = branchOff(ownerOf(fork), count, positionOn(fork), own);
          branches.push(branch);
        }
        own?.push(step);
        count++;
      }
      ends.set(id, { branch, step: count });
    }
  }

  for (const ids of sideLinesOf(game.turns, mainLine)) {
    const from = ends.get(turnOf(game.turns, ids[0]).parent);
    // A damaged line ends at its illegal move, and costs the review nothing else.
    if (from) orBadInput(() => addSideLine(ids, from));
  }
  return { main, branches, ends };
}
