// What the coach says in play.

import type { Rewind } from '../coach/outlook';
import type { Plan } from '../coach/plan';
import { roleOf } from '../coach/roles';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import { explanationOf, savingMoves } from '../play/explaining';
import { hintedMove, hintedPlan, hintVerdict, shownPlan } from '../play/hint';
import { sittingOf, wantsHint } from '../play/mode';
import { isStuck } from '../play/rewind';
import { positionOf, type State } from '../play/state';
import { isAtStake } from '../record/attempt';
import type { Lesson } from '../tables/guide';
import { listText } from './figures';
import { explainLoss, spoken } from './loss';
import { moveValues } from './names';
import { say, sayCase, sentences } from './say';

/** More moves would take too long to hear. The coach's card has them all. */
const MOST_HEARD = 3;
/** A goal beyond so many moves cannot be seen on the table. */
const FAR = 12;

export const describeLoss = (state: State): string => {
  const explanation = explanationOf(state);
  return sentences(
    say(isStuck(positionOf(state)) ? 'loss-stuck' : 'loss-proved'),
    explanation && spoken(explainLoss(positionOf(state), explanation)),
    say(state.game.history.cursor > 0 ? 'loss-go-back' : 'loss-deal-again'),
  );
};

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
function describeGoal(position: Position, { goal, moves }: Plan): string {
  const role = roleOf(position, moves);
  return (
    sayCase('goal', { ...goal, moves: moves.length }) ||
    (role.kind === 'lets-follow' ? sayCase('role', role) : '')
  );
}

export function describeHint(state: State): string {
  const verdict = hintVerdict(state);
  const move = hintedMove(state);
  const position = positionOf(state);
  if (!verdict) return wantsHint(state) && !state.solverFailure ? say('hint-looking') : '';
  if (!move) return say('hint-unsure');
  if (verdict.kind !== 'winnable') return say('hint-promising', moveValues(position, move));
  const plan = hintedPlan(state);
  const isWatching = state.mode.kind === 'watching';
  if (plan && shownPlan(state)) return describePlan(position, plan);
  return sentences(
    say(isWatching ? 'hint-next' : 'hint', moveValues(position, move)),
    plan && plan.moves.length > FAR && say('goal-far'),
    plan && !sittingOf(state) && describeGoal(position, plan),
    isWatching && isAtStake(state.game) && say('hint-at-stake'),
  );
}

export function describeRewind(state: State, rewind: Rewind): string {
  if (rewind.kind !== 'found') return say(`rewind-${rewind.kind}`);
  const position = positionOf(state);
  const explanation = explanationOf(state);
  const saving = savingMoves(state)
    .slice(0, MOST_HEARD)
    .map((move) => say('move', moveValues(position, move)));
  return sentences(
    say('rewind-found', moveValues(position, rewind.move)),
    explanation && spoken(explainLoss(position, explanation)),
    saving.length > 0 && say('rewind-saving-heard', { moves: saving.length, list: listText(saving, 'or') }),
  );
}

export const describeLesson = (lesson: Lesson): string =>
  sentences(
    lesson.move && say('lesson-count', lesson),
    say(`lesson-${lesson.name}`),
    lesson.name === 'own-way' && say('lesson-way-back'),
  );
