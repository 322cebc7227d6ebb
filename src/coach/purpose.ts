import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { isCell, isColumn, isHome, type Pile } from '../engine/pile';
import type { Position } from '../engine/position';

export type Purpose =
  | { readonly kind: 'wins' | 'opens-cell' }
  | { readonly kind: 'lets-follow' | 'uncovers'; readonly card: Card }
  | { readonly kind: 'empties'; readonly pile: Pile }
  | {
      readonly kind: 'frees' | 'opens-cell-to-free' | 'empties-to-free';
      readonly card: Card;
      readonly moves: number;
      readonly pile: Pile;
    };

/** What the first move of a winning line is for: the next card that the line sends home. */
export function purposeOf(position: Position, line: readonly Move[]): Purpose {
  const [first, second] = line;
  const pile = first.from;
  if (isHome(first.to)) {
    if (!second) return { kind: 'wins' };
    const uncovered = position.piles[pile].at(-2);
    if (isHome(second.to) && (second.to === first.to || second.card === uncovered))
      return { kind: 'lets-follow', card: second.card };
    if (isCell(pile)) return { kind: 'opens-cell' };
    return uncovered === undefined ? { kind: 'empties', pile } : { kind: 'uncovers', card: uncovered };
  }
  const moves = line.findIndex(({ to }) => isHome(to));
  const empties = isColumn(pile) && position.piles[pile][0] === first.card;
  const kind = isCell(pile) ? 'opens-cell-to-free' : empties ? 'empties-to-free' : 'frees';
  return { kind, card: line[moves].card, moves, pile };
}
