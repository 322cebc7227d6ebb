import type { Game } from '../../record/game';
import type { Activity, ReviewOpening } from '../activity';
import { reviewActions } from './actions';
import { reviewQuestion } from './question';
import { reduceReview } from './reduce';
import { type Review, type ReviewCommand, reviewAt } from './review';
import { restoreReview, saveReview } from './snapshot';
import { reviewStatus } from './status';
import { reviewTable } from './table';
import { newTrial } from './trial';

export interface ReviewActivity extends Activity<Review, ReviewCommand> {
  readonly open: (game: Game, asked: ReviewOpening, date: number) => Review;
}

export const reviewActivity: ReviewActivity = {
  open: (game, { step, isPlaying, isTrying }, date) =>
    reviewAt(game, { step, isPlaying, teaching: isTrying ? newTrial(date) : undefined }),
  reduce: reduceReview,
  table: reviewTable,
  actions: reviewActions,
  status: reviewStatus,
  question: reviewQuestion,
  snapshot: { save: saveReview, restore: restoreReview },
};
