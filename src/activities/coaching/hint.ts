// A hint and its plan, as the game and a puzzle both give them.

import type { Plan } from '../../coach/plan';
import { roleOf } from '../../coach/roles';
import type { Marks, SolverFailure } from '../../contract/table-view';
import { isSameChoice } from '../../engine/choices';
import type { Move } from '../../engine/move';
import { play } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Verdict } from '../../engine/verdict';
import { moveValues } from '../../words/names';
import { say, sayCase, sentences } from '../../words/say';

/** How far the player has asked. A first press shows the move, a second its plan, and a third puts the plan away. */
export type HintLevel = 'move' | 'plan';

export const levelAfter = (level: HintLevel | null, failure: SolverFailure | null): HintLevel =>
  level === 'move' && !failure ? 'plan' : 'move';

/** A plan on show stands while it is followed and has moves left. `made` is the turn that was played in `position`. */
export function levelAfterTurn(
  { plan, showsPlan }: Marks,
  position: Position,
  made: readonly Move[],
): HintLevel | null {
  if (!plan || !showsPlan) return null;
  return isSameChoice(position, plan.moves[0], made[0]) && made.length < plan.moves.length ? 'plan' : null;
}

/** The move that a verdict recommends. */
export function moveIn(verdict?: Verdict): Move | undefined {
  if (verdict?.kind === 'winnable') return verdict.line[0];
  return verdict?.kind === 'unknown' ? verdict.promising : undefined;
}

/** More moves would take too long to hear. The coach's card has them all. */
export const MOST_HEARD = 3;
/** A goal beyond so many moves cannot be seen on the table. */
const FAR = 12;

/** Each move of a plan, with the position before it and what it does. */
export function planLines(
  start: Position,
  { moves }: Plan,
): { position: Position; move: Move; role: string }[] {
  let after = start;
  return moves.map((move, done) => {
    const position = after;
    after = play(position, move);
    return { position, move, role: sayCase('role', roleOf(position, moves.slice(done))) };
  });
}

export const planTitle = ({ goal }: Plan): string => sayCase('plan', goal);

const describePlan = (start: Position, plan: Plan): string =>
  sentences(
    say('plan-heard', { title: planTitle(plan) }),
    ...planLines(start, plan)
      .slice(0, MOST_HEARD)
      .flatMap(({ position, move, role }, done) => [
        say('plan-move', { number: done + 1, ...moveValues(position, move) }),
        role,
      ]),
  );

/** A card that goes home at once is its own goal, so there may be no more to say. */
export function describeGoal(position: Position, { goal, moves }: Plan): string {
  const role = roleOf(position, moves);
  return (
    sayCase('goal', { ...goal, moves: moves.length }) ||
    (role.kind === 'lets-follow' ? sayCase('role', role) : '')
  );
}

/** The answer to Hint. With `isPlayed`, the solver is about to make the move itself. */
export function describeVerdict(
  position: Position,
  verdict: Verdict,
  { plan, showsPlan }: Marks,
  isPlayed = false,
): string {
  const move = moveIn(verdict);
  if (!move) return say('hint-unsure');
  if (verdict.kind !== 'winnable') return say('hint-promising', moveValues(position, move));
  if (plan && showsPlan) return describePlan(position, plan);
  return sentences(
    say(isPlayed ? 'hint-next' : 'hint', moveValues(position, move)),
    plan && plan.moves.length > FAR && say('goal-far'),
  );
}
