// What a better plan is for, as a whole and move by move.

import type { Card } from '../engine/card';
import type { PlayedTurn } from '../engine/history';
import { isColumn, isHome } from '../engine/pile';
import { cellsOf, columnsOf, isEmpty, type Position, pileOf, topOf } from '../engine/position';
import { cardsFreed, freeCards, roomOf } from './balance';
import { buildsOf, endOf, fillsOf, type Line, lineOfTurns } from './line';

export type Aim =
  | { readonly kind: 'column'; readonly count: number }
  /** It empties a column, and gives it to this card. */
  | { readonly kind: 'column-for'; readonly card: Card }
  /** It frees these for home, or takes them from the cells to the columns. */
  | { readonly kind: 'frees' | 'unparks'; readonly cards: readonly Card[] };

export function aimsOf(plan: Line): Aim[] {
  const [start] = plan.positions;
  const end = endOf(plan);
  const freed = cardsFreed(start, end);
  const emptied = columnsOf(start).filter((column) => !isEmpty(start, column) && isEmpty(end, column));
  const refill = fillsOf(plan).find(({ to }) => isColumn(to) && !isEmpty(start, to));
  const unparked = cellsOf(start)
    .flatMap((cell) => start.piles[cell])
    .filter((card) => isColumn(pileOf(end, card)) && card !== refill?.card);
  const aims: (Aim | false)[] = [
    emptied.length > 0
      ? { kind: 'column', count: emptied.length }
      : !!refill && { kind: 'column-for', card: refill.card },
    freed.length > 0 && { kind: 'frees', cards: freed },
    unparked.length > 0 && roomOf(end).cells > roomOf(start).cells && { kind: 'unparks', cards: unparked },
  ];
  return aims.filter((aim) => aim !== false);
}

export type Purpose =
  | { readonly kind: 'frees'; readonly cards: readonly Card[] }
  | { readonly kind: 'empties' | 'frees-cell' | 'comes-back' }
  /** A later move puts `child` on the card that this one uncovers. */
  | { readonly kind: 'uncovers-place'; readonly card: Card; readonly child: Card }
  /** A later move puts `card` on what this one moves. */
  | { readonly kind: 'makes-place'; readonly card: Card }
  /** `card` lies deeper in the same column, and the plan frees it. */
  | { readonly kind: 'digs' | 'uncovers'; readonly card: Card };

/** Of the turn after the `done` first. Of all that it does, that is what the later ones use. */
export function purposeOf(start: Position, turns: readonly PlayedTurn[], done: number): Purpose | undefined {
  const [{ moves, after }, ...later] = turns.slice(done);
  const { from, to } = moves[0];
  // A card that the plan took back from home was free before.
  const freed = cardsFreed(turns[done - 1]?.after ?? start, after).filter(
    (card) => !freeCards(start).includes(card),
  );
  if (freed.length > 0) return { kind: 'frees', cards: freed };
  const rest = lineOfTurns(after, later);
  const childOf = (card?: Card) => buildsOf(rest).find(({ parent }) => parent === card)?.child;
  const uncovered = isColumn(from) ? topOf(after, from) : undefined;
  if (isColumn(from) && uncovered === undefined) return { kind: 'empties' };
  if (isHome(from)) return { kind: 'comes-back' };
  const child = rest.moves.some(({ card }) => card === uncovered) ? undefined : childOf(uncovered);
  if (uncovered !== undefined && child !== undefined)
    return { kind: 'uncovers-place', card: uncovered, child };
  const target = cardsFreed(after, endOf(rest)).find(
    (card) => isColumn(from) && pileOf(after, card) === from,
  );
  if (target !== undefined) return { kind: 'digs', card: target };
  const follower = isColumn(to) ? childOf(topOf(after, to)) : undefined;
  if (follower !== undefined) return { kind: 'makes-place', card: follower };
  if (uncovered !== undefined)
    return isHome(to) && later.length === 0 ? undefined : { kind: 'uncovers', card: uncovered };
  return { kind: 'frees-cell' };
}
