import * as v from 'valibot';
import type { Game } from '../../record/game';
import { readRecord } from '../../record/migrations';
import { gameIn, recordOf } from '../../record/record';
import type { GameRecord } from '../../record/record-schema';
import { Count } from '../../record/record-schema';
import type { Review } from './review';
import { mainStepOf, reviewAt } from './review';

const SavedSchema = v.object({
  game: v.pipe(v.unknown(), v.transform(readRecord)),
  step: Count,
});

/** So that a step does not write the game out again. */
const records = new WeakMap<Game, GameRecord>();

/** The game is saved whole, since a link's replay is in no store. Lines that were only tried are left out. */
export function saveReview(review: Review): unknown {
  const record = records.get(review.game) ?? recordOf(review.game);
  records.set(review.game, record);
  return { game: record, step: mainStepOf(review) };
}

export function restoreReview(saved: unknown): Review | undefined {
  const { success, output } = v.safeParse(SavedSchema, saved);
  const game = success && output.game && gameIn(output.game);
  return game ? reviewAt(game, output.step) : undefined;
}
