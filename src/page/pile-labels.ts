import type { Card } from '../engine/card';
import { FIRST_HOME, isHome, type Pile } from '../engine/pile';
import { topOf } from '../engine/position';
import type { View } from '../layout/view';
import { isPaused } from '../play/mode';
import { listText } from '../words/figures';
import { cardName } from '../words/names';
import { say } from '../words/say';

/** A pile read whole, from its buried end. */
export function pileLabel({ position, state }: View, pile: Pile): string {
  const title = { pile, isFoundation: isHome(pile), suit: pile - FIRST_HOME };
  const cards = isHome(pile) ? position.piles[pile].slice(-1) : position.piles[pile];
  if (isPaused(state) || cards.length === 0) return say('twin-pile', title);
  return say('twin-pile-with-cards', { ...title, cards: listText(cards.map(cardName), 'plain') });
}

export const slotLabel = ({ targets }: View, pile: Pile): string =>
  say('twin-empty', { isTarget: targets.includes(pile) });

export function cardLabel({ state, layout, position, targets, coaching }: View, card: Card): string {
  if (isPaused(state)) return say('twin-face-down');
  const { pile } = layout.goals[card];
  return say('twin-card', {
    card,
    isFrozen: coaching.frozen.includes(card),
    isTarget: targets.includes(pile) && topOf(position, pile) === card,
  });
}
