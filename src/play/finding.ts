import { type Card, cardOf, DECK, fitsOn, KING, rankOf } from '../engine/card';
import { FIRST_HOME, type Pile } from '../engine/pile';
import type { Position } from '../engine/position';
import { heldOf, playingOf, type Sought } from './mode';
import { type Outcome, outcome, type State } from './state';

/** The card that a foundation needs next, unless it is full. */
export function nextFor(position: Position, home: Pile): Card[] {
  const { length } = position.piles[home];
  return length < KING ? [cardOf(length + 1, home - FIRST_HOME)] : [];
}

export function foundCards(position: Position, sought: Sought): Card[] {
  if (sought.kind === 'next') return nextFor(position, sought.home);
  const isSought = (card: Card) =>
    sought.kind === 'rank'
      ? rankOf(card) === sought.rank
      : fitsOn(card, sought.card) || fitsOn(sought.card, card);
  return DECK.filter(isSought);
}

export const find = (state: State, sought: Sought): Outcome =>
  heldOf(state)
    ? outcome(state)
    : outcome({ ...state, mode: { ...playingOf(state), sought } }, { type: 'sought' });
