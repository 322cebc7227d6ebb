import type { Held } from '../../contract/hand';
import type { Move } from '../../engine/move';
import { isLegal, moveOf, refusalOf } from '../../engine/move';
import type { Pile } from '../../engine/pile';
import { isColumn } from '../../engine/pile';
import type { Position } from '../../engine/position';
import { cardsFrom, isEmpty, pilesOf } from '../../engine/position';
import type { Refusal } from '../../engine/refusal';
import { isRefusal } from '../../engine/refusal';
import { resolve } from '../../formats/notation';

/** The move that dropping the held card on a pile stands for. */
export function moveOfHeld(position: Position, { card, by }: Held, to: Pile): Move | Refusal {
  const whole = moveOf(position, card, to);
  if (by !== 'notation') return refusalOf(position, whole) ?? whole;
  const longestFirst = cardsFrom(position, card).map((head) => moveOf(position, head, to));
  const intoSpace =
    isColumn(to) && isEmpty(position, to) && longestFirst.find((move) => isLegal(position, move));
  return intoSpace || resolve(position, { from: whole.from, to });
}

/** The piles that would take what the player holds. */
export function targetsOf(position: Position, held: Held): Pile[] {
  return pilesOf(position).filter((to) => {
    const move = moveOfHeld(position, held, to);
    return !isRefusal(move) && move.to === to;
  });
}
