import type { Card } from '../engine/card';
import { isLegal, type Move, moveOf, play } from '../engine/move';
import { FIRST_HOME, isCell, isColumn, isHome } from '../engine/pile';
import { type Position, topOf } from '../engine/position';
import { intentsOf } from './intent';

/** What one move of a plan does. */
export type Role =
  | { readonly kind: 'goes-home' | 'empties' | 'frees-cell' | 'comes-back' }
  /** A later move of the plan puts `card` on the card that this one moves. */
  | { readonly kind: 'makes-place'; readonly card: Card }
  | { readonly kind: 'uncovers' | 'lets-follow'; readonly card: Card };

/** The role of the first of a plan's moves. Of all that it does, that is what the later moves use. */
export function roleOf(position: Position, moves: readonly Move[]): Role {
  const [move] = moves;
  const after = play(position, move);
  const later = intentsOf(after, moves.slice(1));
  const uncovered = isColumn(move.from) ? topOf(after, move.from) : undefined;
  const successor = move.card + 4;
  if (isHome(move.to) && successor < 52 && isLegal(after, moveOf(after, successor, FIRST_HOME)))
    return { kind: 'lets-follow', card: successor };
  if (isHome(move.to) && later.length === 0) return { kind: 'goes-home' };
  const isUsed =
    uncovered !== undefined && later.some(({ card, parent }) => card === uncovered || parent === uncovered);
  const child = isColumn(move.to) && later.find(({ parent }) => parent === topOf(after, move.to));
  if (child && !isUsed) return { kind: 'makes-place', card: child.card };
  if (uncovered !== undefined) return { kind: 'uncovers', card: uncovered };
  return { kind: isHome(move.from) ? 'comes-back' : isCell(move.from) ? 'frees-cell' : 'empties' };
}
