// The one place that knows every activity. A new one joins the two unions and the switch.

import type { Activity, CommonCommand } from './activity';
import { gameActivity } from './game/activity';
import type { GameCommand, Play } from './game/play';
import type { PuzzleCommand, PuzzleVisit } from './puzzle/visit';
import type { ReviewActivity } from './review/activity';
import type { Review, ReviewCommand } from './review/review';
import type { SetUp, SetUpCommand } from './set-up/set-up';

/** The state of an activity that lies over the player's game. */
export type Overlay = Review | PuzzleVisit | SetUp;

export type ActivityCommand = CommonCommand | GameCommand | ReviewCommand | PuzzleCommand | SetUpCommand;

export type AnyActivity = Play | Overlay;

interface LateActivities {
  readonly puzzle: Activity<PuzzleVisit, PuzzleCommand>;
  readonly review: ReviewActivity;
  readonly setUp: Activity<SetUp, SetUpCommand>;
}

let late: LateActivities | undefined;

export function addLateActivities(activities: LateActivities): void {
  late = activities;
}

/** Whatever opens an overlay must first wait for `late.ts`, as the screens, the dealer and a reload do. */
export const canReview = (): boolean => !!late;

export function lateActivities(): LateActivities {
  if (!late) throw new Error('This activity’s code has not come.');
  return late;
}

/** The functions for this kind of state. They must only be given a state of that kind. */
export function activityOf(kind: AnyActivity['kind']): Activity<AnyActivity, ActivityCommand> {
  switch (kind) {
    case 'game':
      return gameActivity;
    case 'review':
      return lateActivities().review;
    case 'set-up':
      return lateActivities().setUp;
    case 'puzzle':
      return lateActivities().puzzle;
  }
}
