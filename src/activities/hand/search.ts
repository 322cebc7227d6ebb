import type { Search } from '../../contract/hand';
import type { Card } from '../../engine/card';
import { DECK, rankOf } from '../../engine/card';
import { nextFor } from '../../engine/homing';
import type { Position } from '../../engine/position';
import { fitsOn } from '../../engine/rules';

export function foundCards(position: Position, search: Search): Card[] {
  switch (search.kind) {
    case 'next':
      return nextFor(position, search.home);
    case 'rank':
      return DECK.filter((card) => rankOf(card) === search.rank);
    case 'kin': {
      const { rules } = position;
      return DECK.filter((card) => fitsOn(rules, card, search.card) || fitsOn(rules, search.card, card));
    }
  }
}
