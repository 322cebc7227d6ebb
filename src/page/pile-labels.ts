import type { Card } from '../engine/card';
import { FIRST_HOME, isHome, type Pile } from '../engine/pile';
import { topOf } from '../engine/position';
import type { View } from '../layout/view';
import { listText } from '../words/figures';
import { cardName } from '../words/names';
import { say } from '../words/say';

/** A pile read whole, from its buried end. */
export function pileLabel({ table: { position, isFaceDown } }: View, pile: Pile): string {
  const title = { pile, isFoundation: isHome(pile), suit: pile - FIRST_HOME };
  const cards = isHome(pile) ? position.piles[pile].slice(-1) : position.piles[pile];
  if (isFaceDown || cards.length === 0) return say('twin-pile', title);
  return say('twin-pile-with-cards', { ...title, cards: listText(cards.map(cardName), 'plain') });
}

export const slotLabel = ({ table: { targets } }: View, pile: Pile): string =>
  say('twin-empty', { isTarget: targets.includes(pile) });

export function cardLabel(
  { table: { position, targets, isFaceDown }, layout, coaching }: View,
  card: Card,
): string {
  if (isFaceDown) return say('twin-face-down');
  const { pile } = layout.goals[card];
  return say('twin-card', {
    card,
    isFrozen: coaching.frozen.includes(card),
    isTarget: targets.includes(pile) && topOf(position, pile) === card,
  });
}
