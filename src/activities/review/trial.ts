// "Try again": the player goes on from the turning point until the danger has passed.

import { chanceQuestion, SAFE_CHANCE, settled } from '../../coach/chance';
import { factOf, keyOf, lineOf } from '../../coach/knowledge';
import type { Lesson } from '../../coach/lesson';
import { lineOfTurns } from '../../coach/line';
import { positionAt } from '../../engine/history';
import type { Move } from '../../engine/move';
import { cardsLeft } from '../../engine/position';
import type { Question } from '../../engine/verdict';
import { ownKey } from '../../puzzles/own';
import { FORMAT_VERSION } from '../../record/record-schema';
import type { Effect, Outcome } from '../activity';
import { lessonIn, type Review, type Trial, trialIn } from './review';
import { atStep } from './steps';
import { lessonLineOf } from './teaching';
import { shownChance, shownVerdict } from './verdicts';

export const newTrial = (at: number): Trial => ({
  stage: 'trial',
  at,
  showsHint: false,
  help: 'none',
  firstOutcome: null,
  hasPassed: false,
});

/** A card is home that could not safely go at the turning point. Without this, an idle move would pass where the chances were high. */
const hasHeadway = (review: Review, lesson: Lesson): boolean =>
  cardsLeft(settled(positionAt(review.steps))) <
  Math.max(cardsLeft(settled(lessonLineOf(review, lesson).positions[lesson.from])), 1);

/** A `safe` position has the chances, and has yet to show headway. */
export type TrialStanding = 'open' | 'safe' | 'passed' | 'lost';

export function standingOfTrial(review: Review, lesson: Lesson): TrialStanding {
  const verdict = shownVerdict(review);
  if (verdict === 'lost') return 'lost';
  if (trialIn(review)?.hasPassed) return 'passed';
  if (verdict !== 'winnable' || (shownChance(review) ?? 0) < SAFE_CHANCE) return 'open';
  return review.steps.cursor > lesson.from && hasHeadway(review, lesson) ? 'passed' : 'safe';
}

/** The better plan's next move while the player is on it, and else that of a short win. */
export function hintInTrial(review: Review, lesson: Lesson): Move | undefined {
  if (!trialIn(review)?.showsHint) return undefined;
  const position = positionAt(review.steps);
  const plan = lineOfTurns(lessonLineOf(review, lesson).positions[lesson.from], lesson.plan.turns);
  const fact = factOf(review.knowledge, position);
  return (
    plan.moves.find((_, step) => keyOf(plan.positions[step]) === keyOf(position)) ??
    (fact.isFinal ? lineOf(fact)?.[0] : undefined)
  );
}

export function trialQuestion(review: Review, { showsHint }: Trial): Question | undefined {
  const position = positionAt(review.steps);
  const verdict = shownVerdict(review);
  if (!verdict) return { position, mode: 'fast' };
  if (verdict === 'lost') return undefined;
  const needsLine = showsHint && !factOf(review.knowledge, position).isFinal;
  return needsLine ? { position, mode: 'short' } : chanceQuestion(review.knowledge, position);
}

/** Undo and Restart, which never go back past the turning point. */
export function wentBack(review: Review, trial: Trial, lesson: Lesson, step: number): Review {
  if (review.steps.cursor <= lesson.from) return review;
  const help = trial.help === 'none' ? 'undo' : trial.help;
  return {
    ...atStep(review, Math.max(step, lesson.from), review.branch),
    teaching: { ...trial, help, showsHint: false },
  };
}

const OUTCOME_OF_PASS = { none: 'solved', undo: 'undone', hint: 'helped' } as const;

/** Notes a pass or a loss, and puts it in the book where the game is the player's own. The first outcome stands. */
export function withTrialJudged(result: Outcome<Review>): Outcome<Review> {
  const review = result.own;
  const trial = trialIn(review);
  const lesson = lessonIn(review);
  if (!trial || !lesson || trial.hasPassed) return result;
  const standing = standingOfTrial(review, lesson);
  const hasPassed = standing === 'passed';
  if (!hasPassed && (standing !== 'lost' || trial.firstOutcome)) return result;
  const outcome = trial.firstOutcome ?? (hasPassed ? OUTCOME_OF_PASS[trial.help] : 'failed');
  const puzzle = ownKey(review.game.id);
  const id = `${puzzle}/${trial.at}`;
  const stored: Effect = {
    type: 'other-items',
    otherItems: [
      {
        kind: 'try',
        version: FORMAT_VERSION,
        id,
        at: trial.at,
        puzzle,
        themes: [],
        outcome,
        isSolved: hasPassed,
      },
    ],
  };
  return {
    ...result,
    own: { ...review, teaching: { ...trial, firstOutcome: outcome, hasPassed } },
    effects: [...(result.effects ?? []), ...(review.game.startedAt === null ? [] : [stored])],
  };
}
