import { type Card, DECK } from '../engine/card';
import { nextFor } from '../engine/homing';
import { canLift } from '../engine/move';
import { HOMES, isColumn } from '../engine/pile';
import { type Position, pileOf } from '../engine/position';
import { isPaused } from '../play/mode';
import type { State } from '../play/state';

/** A `lit` card stands out, and a `shaded` one cannot be lifted. */
export type Tint = 'lit' | 'shaded';

/** Each card's tint, indexed by card. */
export function tintsOf(state: State, position: Position, found: readonly Card[]): (Tint | undefined)[] {
  const { lightsNextCards, shadesBuried } = state.settings;
  const lit =
    found.length > 0 ? found : lightsNextCards ? HOMES.flatMap((home) => nextFor(position, home)) : [];
  const isShaded = (card: Card) =>
    shadesBuried && isColumn(pileOf(position, card)) && !canLift(position, card);
  return DECK.map((card) =>
    isPaused(state) ? undefined : lit.includes(card) ? 'lit' : isShaded(card) ? 'shaded' : undefined,
  );
}
