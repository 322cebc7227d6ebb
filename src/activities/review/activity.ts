import type { Activity } from '../activity';
import { reviewActions } from './actions';
import { reviewQuestion } from './question';
import { reduceReview } from './reduce';
import type { Review, ReviewCommand } from './review';
import { restoreReview, saveReview } from './snapshot';
import { reviewStatus } from './status';
import { reviewTable } from './table';

export const reviewActivity: Activity<Review, ReviewCommand> = {
  reduce: reduceReview,
  table: reviewTable,
  actions: reviewActions,
  status: reviewStatus,
  question: reviewQuestion,
  snapshot: { save: saveReview, restore: restoreReview },
};
