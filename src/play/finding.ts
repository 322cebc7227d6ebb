import { type Card, DECK, rankOf } from '../engine/card';
import { nextFor } from '../engine/homing';
import type { Position } from '../engine/position';
import { fitsOn } from '../engine/rules';
import { heldOf, playingOf, type Sought, withHand } from './mode';
import { type Outcome, outcome, type State } from './state';

export function foundCards(position: Position, sought: Sought): Card[] {
  if (sought.kind === 'next') return nextFor(position, sought.home);
  const isSought = (card: Card) =>
    sought.kind === 'rank'
      ? rankOf(card) === sought.rank
      : fitsOn(position.rules, card, sought.card) || fitsOn(position.rules, sought.card, card);
  return DECK.filter(isSought);
}

export const find = (state: State, sought: Sought): Outcome =>
  heldOf(state)
    ? outcome(state)
    : outcome(withHand(state, { ...playingOf(state), sought }), { type: 'sought' });
