import { type Card, DECK, rankOf } from '../engine/card';
import { nextFor } from '../engine/homing';
import type { Position } from '../engine/position';
import { fitsOn } from '../engine/rules';
import { heldOf, playingOf, type Search, withHand } from './mode';
import { type Outcome, outcome, type State } from './state';

export function foundCards(position: Position, search: Search): Card[] {
  if (search.kind === 'next') return nextFor(position, search.home);
  const isFound = (card: Card) =>
    search.kind === 'rank'
      ? rankOf(card) === search.rank
      : fitsOn(position.rules, card, search.card) || fitsOn(position.rules, search.card, card);
  return DECK.filter(isFound);
}

export const find = (state: State, search: Search): Outcome =>
  heldOf(state)
    ? outcome(state)
    : outcome(withHand(state, { ...playingOf(state), search }), { type: 'found' });
