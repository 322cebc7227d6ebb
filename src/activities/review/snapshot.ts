import * as v from 'valibot';
import { positionAt } from '../../engine/history';
import { makeMoves } from '../../formats/notation';
import type { Game } from '../../record/game';
import { readRecord } from '../../record/migrations';
import { gameIn, recordOf } from '../../record/record';
import type { GameRecord } from '../../record/record-schema';
import { Count } from '../../record/record-schema';
import type { Review, Teaching } from './review';
import { lessonIn, mainStepOf, reviewAt } from './review';

const SavedSchema = v.object({
  game: v.pipe(v.unknown(), v.transform(readRecord)),
  step: Count,
  teaching: v.optional(v.custom<Teaching>((value) => value instanceof Object)),
});

/** So that a step does not write the game out again. */
const records = new WeakMap<Game, GameRecord>();

/** The lesson is worked out again after a reload, and Try again then gets its moves back. */
function teachingToKeep(review: Review): Teaching | undefined {
  const { teaching, steps } = review;
  const lesson = lessonIn(review);
  if (teaching?.stage !== 'trial' || !lesson) return teaching ?? undefined;
  const moves = steps.turns.slice(lesson.from, steps.cursor).flatMap((step) => step.moves);
  return { ...teaching, pending: makeMoves(positionAt(steps, lesson.from), moves) };
}

/** The game is saved whole, since a link's replay is in no store. Lines that were only tried are left out. */
export function saveReview(review: Review): unknown {
  const record = records.get(review.game) ?? recordOf(review.game);
  records.set(review.game, record);
  return { game: record, step: mainStepOf(review), teaching: teachingToKeep(review) };
}

export function restoreReview(saved: unknown): Review | undefined {
  const { success, output } = v.safeParse(SavedSchema, saved);
  const game = success && output.game && gameIn(output.game);
  return game ? reviewAt(game, output) : undefined;
}
