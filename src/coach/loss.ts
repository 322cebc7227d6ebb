// Why a position is lost. Every claim here follows from its survey.
import { type Card, cardOf, KING } from '../engine/card';
import { freeCells, spaces } from '../engine/choices';
import { type Move, play } from '../engine/move';
import { isColumn } from '../engine/pile';
import { cardsFrom, type Position, topOf } from '../engine/position';
import { fitsOn } from '../engine/rules';
import type { Survey } from '../engine/verdict';

export interface Loss extends Survey {
  /** The lowest card that can never get home. Without a trap, it is buried whenever the card before it is home. */
  readonly card: Card;
  /** The uppermost card over it that can never move. */
  readonly trap?: Card;
}

export function lossOf(position: Position, survey: Survey): Loss {
  const rank = Math.min(...survey.reach.filter((highest) => highest < KING)) + 1;
  const stuck = survey.reach
    .flatMap((highest, suit) => (highest + 1 === rank ? [cardOf(rank, suit)] : []))
    .map((card) => ({
      card,
      trap: cardsFrom(position, card)
        .slice(1)
        .findLast((each) => survey.frozen.includes(each)),
    }));
  return { ...survey, ...(stuck.find(({ trap }) => trap !== undefined) ?? stuck[0]) };
}

/** What a losing move took away. */
export type Harm =
  | { readonly kind: 'last-cell' | 'last-space' | 'one-cell-left' }
  | { readonly kind: 'buries'; readonly card: Card }
  /** The trap fits on `card`, which was exposed in a column. */
  | { readonly kind: 'covers' | 'removes'; readonly card: Card; readonly trap: Card };

/** All that a move takes away, the most particular first. */
export function harmsOf(before: Position, move: Move, { card, trap }: Partial<Loss>): Harm[] {
  const after = play(before, move);
  const harms: Harm[] = [];
  if (card !== undefined && isColumn(move.to) && before.piles[move.to].includes(card))
    harms.push({ kind: 'buries', card });
  const covered = isColumn(move.to) ? topOf(before, move.to) : undefined;
  if (trap !== undefined && trap !== move.card) {
    if (covered !== undefined && fitsOn(before.rules, trap, covered))
      harms.push({ kind: 'covers', card: covered, trap });
    if (isColumn(move.from) && !isColumn(move.to) && fitsOn(before.rules, trap, move.card))
      harms.push({ kind: 'removes', card: move.card, trap });
  }
  const usesUp = (roomIn: typeof spaces) => roomIn(before).length > 0 && roomIn(after).length === 0;
  if (usesUp(spaces)) harms.push({ kind: 'last-space' });
  if (usesUp(freeCells)) harms.push({ kind: 'last-cell' });
  if (freeCells(before).length === 2 && freeCells(after).length === 1) harms.push({ kind: 'one-cell-left' });
  return harms;
}

/** To cover a place and to take it away come to the same. */
const costOf = (harm: Harm): string =>
  harm.kind === 'covers' || harm.kind === 'removes' ? `place ${harm.card}` : harm.kind;

/** The first of a move's harms that the better moves do not do as well. Any other is true, and no reason. */
export const tellingHarm = (own: readonly Harm[], ofBetter: readonly Harm[]): Harm | undefined =>
  own.find((harm) => !ofBetter.map(costOf).includes(costOf(harm)));
