import { bestPlace } from '../engine/best-place';
import type { Card } from '../engine/card';
import { canLift, isLegal, type Move, moveOf, refusalOf } from '../engine/move';
import { isColumn, isHome, type Pile } from '../engine/pile';
import { cardsFrom, isEmpty, type Position, pileOf, pilesOf } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import { resolve } from '../formats/notation';
import type { HandCommand } from './command';
import { hintedMove } from './hint';
import { askedOf, type Held, heldOf, PLAYING } from './mode';
import { type Outcome, outcome, positionOf, type State } from './state';

/** A legal move that the hand has made, or else what became of the hand. */
type Handled = Move | Outcome;

export function handle(state: State, command: HandCommand): Handled {
  const held = heldOf(state);
  switch (command.type) {
    case 'tap':
      return tap(state, command.pile, command.card);
    case 'select':
      return select(state, command.pile, command.card);
    case 'lift':
      return lift(state, { card: command.card, by: command.by });
    case 'drop':
      return drop(state, held?.card === command.card ? held : { card: command.card, by: 'drag' }, command.to);
    case 'release':
      return release(state);
  }
}

const holding = (state: State, held: Held | null): State => ({
  ...state,
  mode: { ...PLAYING, held, asked: askedOf(state) },
});

/** The move that dropping the held card on a pile stands for. */
function moveOfHeld(position: Position, { card, by }: Held, to: Pile): Move | Refusal {
  const whole = moveOf(position, card, to);
  if (by !== 'notation') return refusalOf(position, whole) ?? whole;
  const longestFirst = cardsFrom(position, card).map((head) => moveOf(position, head, to));
  const intoSpace =
    isColumn(to) && isEmpty(position, to) && longestFirst.find((move) => isLegal(position, move));
  return intoSpace || resolve(position, { from: whole.from, to });
}

/** Every legal move of what the player holds, one for each destination. */
export function heldMoves(state: State): Move[] {
  const held = heldOf(state);
  if (!held) return [];
  const position = positionOf(state);
  return pilesOf(position).flatMap((to) => {
    const move = moveOfHeld(position, held, to);
    return 'kind' in move || move.to !== to ? [] : [move];
  });
}

const orRefused = (state: State, card: Card, move: Move | Refusal): Handled =>
  'kind' in move ? outcome(holding(state, null), { type: 'refused', refusal: move, card }) : move;

function tap(state: State, pile: Pile, card?: Card): Handled {
  const hint = hintedMove(state);
  if (hint && hint.card === card && !heldOf(state)) return hint;
  if (heldOf(state) || state.settings.tapSelects) return select(state, pile, card);
  const position = positionOf(state);
  if (card === undefined || isHome(pileOf(position, card))) return outcome(state);
  return orRefused(state, card, bestPlace(position, card));
}

function select(state: State, pile: Pile, card?: Card): Handled {
  const held = heldOf(state);
  if (held) return drop(state, held, pile);
  if (card === undefined) return outcome(state, { type: 'refused', refusal: { kind: 'empty', pile } });
  return lift(state, { card, by: 'selection' });
}

function lift(state: State, held: Held): Handled {
  const { card } = held;
  if (!canLift(positionOf(state), card)) return orRefused(state, card, { kind: 'buried', card });
  return outcome(holding(state, held), { type: 'lifted', card });
}

function drop(state: State, held: Held, to: Pile): Handled {
  const position = positionOf(state);
  const whole = moveOf(position, held.card, to);
  return whole.from === whole.to
    ? release(state)
    : orRefused(state, held.card, moveOfHeld(position, held, to));
}

const release = (state: State): Outcome =>
  heldOf(state) ? outcome(holding(state, null), { type: 'released' }) : outcome(state);
