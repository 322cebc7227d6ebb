import { type Card, cardName } from '../engine/card';
import { isHome, type Pile, pileName } from '../engine/pile';
import { capitalise } from '../engine/refusal';
import type { View } from '../layout/view';

const title = (pile: Pile): string => capitalise(pileName(pile).replace(/^the /, ''));
const welcome = (view: View, pile: Pile): string => (view.targets.includes(pile) ? ', legal move' : '');

/** A pile read whole, from its buried end. */
export function pileLabel(view: View, pile: Pile): string {
  const cards = view.position.piles[pile];
  if (view.state.paused || cards.length === 0) return title(pile);
  return `${title(pile)}: ${(isHome(pile) ? cards.slice(-1) : cards).map(cardName).join(', ')}`;
}

export const slotLabel = (view: View, pile: Pile): string => `Empty${welcome(view, pile)}`;

export function cardLabel(view: View, card: Card): string {
  if (view.state.paused) return 'Face down';
  const { pile } = view.layout.goals[card];
  return capitalise(cardName(card)) + (view.position.piles[pile].at(-1) === card ? welcome(view, pile) : '');
}
