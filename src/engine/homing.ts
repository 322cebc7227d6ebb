import { type Card, cardOf, isRed, KING, rankOf, SUITS } from './card';
import { isLegal, type Move, moveOf, play } from './move';
import { FIRST_HOME, type Pile } from './pile';
import type { Position } from './position';

/** An ace, a two, or a card with both opposite colours home to one rank below. Where columns build by suit, any card. */
export function isSafeHome(position: Position, card: Card): boolean {
  const isBehind = (suit: number) =>
    isRed(cardOf(1, suit)) !== isRed(card) && position.piles[FIRST_HOME + suit].length < rankOf(card) - 1;
  return position.rules.buildsBySuit || rankOf(card) <= 2 || !SUITS.some(isBehind);
}

/** The card that a foundation needs next, unless it is full. */
export function nextFor(position: Position, home: Pile): Card[] {
  const { length } = position.piles[home];
  return length < KING ? [cardOf(length + 1, home - FIRST_HOME)] : [];
}

/** The moves home that are open now, lowest card first. */
function homeMoves(position: Position): Move[] {
  return SUITS.flatMap((suit) => nextFor(position, FIRST_HOME + suit))
    .map((card) => moveOf(position, card, FIRST_HOME))
    .filter((move) => isLegal(position, move))
    .sort((a, b) => a.card - b.card);
}

/** Sends cards home for as long as one is wanted there. */
function sweep(start: Position, wanted: (position: Position, card: Card) => boolean): Move[] {
  const moves: Move[] = [];
  for (let position = start; ; ) {
    const move = homeMoves(position).find(({ card }) => wanted(position, card));
    if (!move) return moves;
    moves.push(move);
    position = play(position, move);
  }
}

export const finishingMoves = (position: Position): Move[] => sweep(position, () => true);

export const safeMoves = (position: Position, spared: readonly Card[] = []): Move[] =>
  sweep(position, (now, card) => isSafeHome(now, card) && !spared.includes(card));
