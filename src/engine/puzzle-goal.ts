import { type Card, rankOf } from './card';
import { spaces } from './choices';
import { homeOf } from './pile';
import type { Position } from './position';

/** A `column` puzzle begins with none empty. Any one move meets `alive`, so only the verdict after it counts. */
export type PuzzleGoal =
  { readonly kind: 'card'; readonly card: Card } | { readonly kind: 'column' | 'alive' };

export function meetsGoal(position: Position, goal: PuzzleGoal, movesLeft: number): boolean {
  if (goal.kind === 'card') return position.piles[homeOf(goal.card)].length >= rankOf(goal.card);
  return goal.kind === 'column' ? spaces(position).length > 0 : movesLeft === 0;
}
