// The one place that knows every activity. A new one joins the two unions and the switch.

import type { Activity, CommonCommand } from './activity';
import { gameActivity } from './game/activity';
import type { GameCommand, Play } from './game/play';
import { puzzleActivity } from './puzzle/activity';
import type { PuzzleCommand, PuzzleVisit } from './puzzle/visit';
import type { ReviewActivity } from './review/activity';
import type { Review, ReviewCommand } from './review/review';

/** The state of an activity that lies over the player's game. */
export type Overlay = Review | PuzzleVisit;

export type ActivityCommand = CommonCommand | GameCommand | ReviewCommand | PuzzleCommand;

export type AnyActivity = Play | Overlay;

let review: ReviewActivity | undefined;

export function addReview(activity: ReviewActivity): void {
  review = activity;
}

/** Whatever opens a review must first wait for `late-review.ts`, as the screens, the dealer and a reload do. */
export const canReview = (): boolean => !!review;

export function reviewActivity(): ReviewActivity {
  if (!review) throw new Error('The review’s code has not come.');
  return review;
}

/** The functions for this kind of state. They must only be given a state of that kind. */
export function activityOf(kind: AnyActivity['kind']): Activity<AnyActivity, ActivityCommand> {
  switch (kind) {
    case 'game':
      return gameActivity;
    case 'review':
      return reviewActivity();
    case 'puzzle':
      return puzzleActivity;
  }
}
