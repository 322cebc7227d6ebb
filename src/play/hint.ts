import { withPlan } from '../coach/hints';
import { factOf } from '../coach/knowledge';
import type { Plan } from '../coach/plan';
import type { Move } from '../engine/move';
import { isWon } from '../engine/position';
import type { Verdict } from '../engine/verdict';
import { isAtStake, withHelp } from '../record/attempt';
import { lessonOf } from '../tables/guide';
import { askedOf, interrupted, isCovered, type Mode, PLAYING, sittingOf, wantsHint } from './mode';
import { previewVerdict } from './review';
import { wayAt } from './sitting';
import { type Outcome, outcome, positionOf, type SolverFailure, type State, withGame } from './state';

const withHint = (state: State, mode: Mode): Outcome =>
  outcome({ ...state, mode, game: withHelp(state.game, 'hint'), solverFailure: null }, { type: 'hinted' });

/** The first press shows the move, the second its plan, and a third puts the plan away. */
export function askForHint(state: State): Outcome {
  if (isWon(positionOf(state))) return outcome(state);
  if (lessonOf(state.game)?.move) return withHint(state, state.mode);
  return withHint(state, {
    ...PLAYING,
    asked: askedOf(state) === 'hint' && !state.solverFailure ? 'plan' : 'hint',
  });
}

/** Where the solver could turn a counted game into a loss, the player is asked first. */
export function startWatching(state: State, confirmed = false): Outcome {
  if (isWon(positionOf(state))) return outcome(state);
  if (isAtStake(state.game) && !confirmed)
    return outcome({ ...state, mode: interrupted(state.mode), sheet: { name: 'show-me' } });
  return withHint({ ...withGame(state, { isGuided: false }), sheet: null }, { kind: 'watching' });
}

/** The solver stops playing. A player who asked is still owed an answer. */
export const solverFailed = (state: State, solverFailure: SolverFailure): Outcome =>
  outcome({
    ...state,
    solverFailure,
    mode: state.mode.kind === 'watching' ? { ...PLAYING, asked: 'hint' } : state.mode,
  });

/** Off its own way the guide leads by hints, and a hint that has come gets its plan. */
export function coached(before: State): State {
  const { mode, game } = before;
  const hasStrayed =
    mode.kind === 'playing' &&
    !mode.asked &&
    lessonOf(game)?.name === 'own-way' &&
    !isWon(positionOf(before));
  const state: State = hasStrayed ? { ...before, mode: { ...mode, asked: 'hint' } } : before;
  return wantsHint(state) ? { ...state, knowledge: withPlan(state.knowledge, positionOf(state)) } : state;
}

/** The answer to Hint, once it has come. In a puzzle its line ends at the goal. */
export function hintVerdict(state: State): Verdict | undefined {
  const sitting = sittingOf(state);
  if (sitting) {
    const way = sitting.hand.asked && wayAt(sitting);
    return way ? (way === 'unknown' ? { kind: way } : { kind: 'winnable', line: way }) : undefined;
  }
  const fact = wantsHint(state) ? factOf(state.knowledge, positionOf(state)) : undefined;
  return fact?.isFinal ? fact.verdict : undefined;
}

export function hintedPlan(state: State): Plan | undefined {
  const verdict = hintVerdict(state);
  const sitting = sittingOf(state);
  if (verdict?.kind !== 'winnable') return undefined;
  if (sitting) return { goal: sitting.puzzle.goal, moves: verdict.line };
  return factOf(state.knowledge, positionOf(state)).plan ?? undefined;
}

export const shownPlan = (state: State): Plan | undefined =>
  askedOf(state) === 'plan' ? hintedPlan(state) : undefined;

/** The move that the thread shows. In play, a tap on its card makes it. */
export function hintedMove(state: State): Move | undefined {
  const { mode, game } = state;
  if (mode.kind === 'paused') return undefined;
  if (mode.kind === 'reviewing')
    return previewVerdict(mode.review) === 'winnable' ? (mode.review.preview ?? undefined) : undefined;
  if (!wantsHint(state)) return isCovered(state) ? undefined : lessonOf(game)?.move;
  const verdict = hintVerdict(state);
  return verdict?.kind === 'winnable'
    ? verdict.line[0]
    : verdict?.kind === 'unknown'
      ? verdict.promising
      : undefined;
}
