import type { Settings } from '../contract/settings';
import type { TableView } from '../contract/table-view';
import { type Card, DECK } from '../engine/card';
import { nextFor } from '../engine/homing';
import { canLift } from '../engine/move';
import { COLUMNS, HOMES } from '../engine/pile';
import { pileOf } from '../engine/position';

/** A `lit` card stands out, and a `shaded` one cannot be lifted. The others are the coach's. */
export type Tint = 'lit' | 'shaded' | 'frozen' | 'named' | 'goal';

/** Each card's tint, indexed by card. */
export function tintsOf(
  { position, found, isFaceDown }: TableView,
  { lightsNextCards, shadesBuried }: Settings,
  coached: ReadonlyMap<Card, Tint>,
): (Tint | undefined)[] {
  const lit = found.length === 0 && lightsNextCards ? HOMES.flatMap((home) => nextFor(position, home)) : [];
  // Beside a loss, only what is proved may look dim.
  const isLossShown = [...coached.values()].includes('named');
  const isBuried = (card: Card) => COLUMNS.includes(pileOf(position, card)) && !canLift(position, card);
  const isShaded = (card: Card) => shadesBuried && !isLossShown && isBuried(card);
  const tintOf = (card: Card): Tint | undefined => {
    if (found.includes(card)) return 'lit';
    if (coached.has(card)) return coached.get(card);
    if (lit.includes(card)) return 'lit';
    return isShaded(card) ? 'shaded' : undefined;
  };
  return DECK.map((card) => (isFaceDown ? undefined : tintOf(card)));
}
