import { type Card, DECK } from '../engine/card';
import { nextFor } from '../engine/homing';
import { canLift } from '../engine/move';
import { HOMES, isColumn } from '../engine/pile';
import { type Position, pileOf } from '../engine/position';
import { isPaused } from '../play/mode';
import type { State } from '../play/state';

/** A `lit` card stands out, and a `shaded` one cannot be lifted. The others are the coach's. */
export type Tint = 'lit' | 'shaded' | 'frozen' | 'named' | 'goal';

/** Each card's tint, indexed by card. */
export function tintsOf(
  state: State,
  position: Position,
  found: readonly Card[],
  coached: ReadonlyMap<Card, Tint>,
): (Tint | undefined)[] {
  const { lightsNextCards, shadesBuried } = state.settings;
  const lit = found.length === 0 && lightsNextCards ? HOMES.flatMap((home) => nextFor(position, home)) : [];
  // Beside a loss, only what is proved may look dim.
  const isLossShown = [...coached.values()].includes('named');
  const isShaded = (card: Card) =>
    shadesBuried && !isLossShown && isColumn(pileOf(position, card)) && !canLift(position, card);
  return DECK.map((card) =>
    isPaused(state)
      ? undefined
      : found.includes(card)
        ? 'lit'
        : (coached.get(card) ?? (lit.includes(card) ? 'lit' : isShaded(card) ? 'shaded' : undefined)),
  );
}
