import { type Card, rankOf } from './card';
import { spaces } from './choices';
import { homeOf } from './pile';
import type { Position } from './position';

/** A `column` puzzle begins with none empty. */
export type PuzzleGoal = { readonly kind: 'card'; readonly card: Card } | { readonly kind: 'column' };

export function meetsGoal(position: Position, goal: PuzzleGoal): boolean {
  if (goal.kind === 'card') return position.piles[homeOf(goal.card)].length >= rankOf(goal.card);
  return spaces(position).length > 0;
}
