// Finds what a winning line does first, and puts the moves for that ahead of all others. See docs/coach.md.

import { freeCells, spaces } from '../engine/choices';
import { legalMoves, lengthOf, type Move, play, playAll } from '../engine/move';
import { FIRST_CELL, FIRST_HOME, isCell, isHome } from '../engine/pile';
import { isEmpty, type Position } from '../engine/position';
import type { PuzzleGoal } from '../engine/puzzle-goal';
import { carryOut, type Intent, intentsOf, type Played } from './intent';

export type Goal = PuzzleGoal | { readonly kind: 'cell' };

/** The last move reaches the goal, and without the first the others cannot. */
export interface Plan {
  readonly goal: Goal;
  readonly moves: readonly Move[];
}

/** A line in its new order, with the plan as it stands before each of its first moves. */
export interface Planned {
  readonly line: readonly Move[];
  readonly plans: readonly Plan[];
}

/** How far along the line a nearer goal is looked for, once there is one. */
const HORIZON = 16;

/** What the last of some moves achieves, against where they began. */
function goalOf(start: Position, { moves, after }: Played): Goal | undefined {
  const last = moves.at(-1);
  if (!last) return undefined;
  if (isHome(last.to))
    return last.card >> 2 >= start.piles[last.to].length ? { kind: 'card', card: last.card } : undefined;
  if (isHome(last.from) || !isEmpty(after, last.from)) return undefined;
  const [kind, roomIn] = isCell(last.from) ? (['cell', freeCells] as const) : (['column', spaces] as const);
  return roomIn(after).length > roomIn(start).length ? { kind } : undefined;
}

function isReached(goal: Goal, start: Position, after?: Position): boolean {
  if (!after) return false;
  if (goal.kind === 'card') return after.piles[FIRST_HOME + (goal.card & 3)].includes(goal.card);
  const roomIn = goal.kind === 'cell' ? freeCells : spaces;
  return roomIn(after).length > roomIn(start).length;
}

/** Plays between the same piles, with whichever cards fit now, as a player does who follows notation. */
function retrace(start: Position, moves: readonly Move[], intents: readonly Intent[]): Position | undefined {
  let position = start;
  for (const [index, { from, to }] of moves.entries()) {
    const isTraced = (move: Move) =>
      move.from === from &&
      (isHome(to) ? isHome(move.to) : move.to === to) &&
      (isHome(to) ||
        !isEmpty(position, to) ||
        lengthOf(position, move) === (intents[index].parent === undefined ? intents[index].length : 1));
    const move = legalMoves(position).find(isTraced);
    if (!move) return undefined;
    position = play(position, move);
  }
  return position;
}

/** The plan before each of its moves, for as long as the goal needs that move. */
function plansAlong(start: Position, goal: Goal, { moves, after }: Played): Plan[] {
  const intents = intentsOf(start, moves);
  const plans: Plan[] = [];
  for (let done = 0, position = start; done < moves.length; position = play(position, moves[done++])) {
    const rest = intents.slice(done + 1);
    const isNeeded =
      isReached(goal, position, after) &&
      !isReached(goal, position, carryOut(position, rest)?.after) &&
      !isReached(goal, position, retrace(position, moves.slice(done + 1), rest));
    if (!isNeeded) break;
    plans.push({ goal, moves: moves.slice(done) });
  }
  return plans;
}

/** Equal for positions that differ only in the order of their columns and cells. */
const likeness = ({ piles }: Position): string =>
  [piles.slice(0, FIRST_CELL), piles.slice(FIRST_CELL, FIRST_HOME)]
    .map((group) => group.map(String).sort().join(' '))
    .join('/');

/** Puts off each move that the last one can do without, as long as all of them still lead to `end`. */
function putOff(
  start: Position,
  intents: readonly Intent[],
  end: Position,
): { now: Intent[]; later: Intent[] } {
  const wanted = likeness(end);
  let [now, later]: Intent[][] = [[...intents], []];
  for (let index = intents.length - 2; index >= 0; index--) {
    const fewer = now.filter((each) => each !== intents[index]);
    const more = [intents[index], ...later];
    const first = carryOut(start, fewer);
    const both = first && carryOut(first.after, more);
    if (both && likeness(both.after) === wanted) [now, later] = [fewer, more];
  }
  return { now, later };
}

/** A plan that holds to its end comes first, and then the nearest goal. A cell is the least of goals. */
const costOf = (plans: readonly Plan[]): number =>
  plans[0].moves.length +
  (plans.length < plans[0].moves.length ? 100 : 0) +
  (plans[0].goal.kind === 'cell' ? 0.5 : 0);

export function planLine(start: Position, line: readonly Move[]): Planned | undefined {
  const intents = intentsOf(start, line);
  let best: { plans: Plan[]; order: Intent[] } | undefined;
  for (let last = 0; last < line.length; last++) {
    if (best && (costOf(best.plans) < 2 || last >= (costOf(best.plans) < 100 ? HORIZON : 2 * HORIZON))) break;
    const end = playAll(start, line.slice(0, last + 1));
    if (!isHome(line[last].to) && !isEmpty(end, line[last].from)) continue;
    const { now, later } = putOff(start, intents.slice(0, last + 1), end);
    const played = carryOut(start, now);
    const goal = played && goalOf(start, played);
    const plans = played && goal ? plansAlong(start, goal, played) : [];
    if (plans.length > 0 && (!best || costOf(plans) < costOf(best.plans)))
      best = { plans, order: [...now, ...later, ...intents.slice(last + 1)] };
  }
  const reordered = best && carryOut(start, best.order);
  return best && reordered && { line: reordered.moves, plans: best.plans };
}
