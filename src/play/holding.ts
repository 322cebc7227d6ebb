import { bestPlace } from '../engine/best-place';
import type { Card } from '../engine/card';
import { canLift, isLegal, type Move, moveOf, refusalOf } from '../engine/move';
import { isColumn, isHome, type Pile } from '../engine/pile';
import { cardsFrom, isEmpty, type Position, pileOf, pilesOf } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import { resolve } from '../formats/notation';
import type { HandCommand } from './command';
import { hintedMove } from './hint';
import { type Held, type Outcome, outcome, positionOf, type State } from './state';
import { takeTurn } from './turns';

export function handle(state: State, command: HandCommand): Outcome {
  switch (command.type) {
    case 'tap':
      return tap(state, command.pile, command.card);
    case 'select':
      return select(state, command.pile, command.card);
    case 'lift':
      return lift(state, { card: command.card, by: command.by });
    case 'drop':
      return drop(
        state,
        state.held?.card === command.card ? state.held : { card: command.card, by: 'drag' },
        command.to,
      );
    case 'release':
      return release(state);
  }
}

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
  const { held } = state;
  if (!held) return [];
  const position = positionOf(state);
  return pilesOf(position).flatMap((to) => {
    const move = moveOfHeld(position, held, to);
    return 'why' in move || move.to !== to ? [] : [move];
  });
}

const settle = (state: State, card: Card, move: Move | Refusal): Outcome =>
  'why' in move
    ? outcome({ ...state, held: null }, { type: 'refused', refusal: move, card })
    : takeTurn(state, move);

function tap(state: State, pile: Pile, card?: Card): Outcome {
  const hint = hintedMove(state);
  if (hint && hint.card === card && !state.held) return takeTurn(state, hint);
  if (state.held || state.settings.tapSelects) return select(state, pile, card);
  const position = positionOf(state);
  if (card === undefined || isHome(pileOf(position, card))) return outcome(state);
  return settle(state, card, bestPlace(position, card));
}

function select(state: State, pile: Pile, card?: Card): Outcome {
  if (state.held) return drop(state, state.held, pile);
  if (card === undefined) return outcome(state, { type: 'refused', refusal: { why: 'empty', pile } });
  return lift(state, { card, by: 'selection' });
}

function lift(state: State, held: Held): Outcome {
  const { card } = held;
  if (!canLift(positionOf(state), card)) return settle(state, card, { why: 'buried', card });
  return outcome({ ...state, held }, { type: 'lifted', card });
}

function drop(state: State, held: Held, to: Pile): Outcome {
  const position = positionOf(state);
  const whole = moveOf(position, held.card, to);
  return whole.from === whole.to ? release(state) : settle(state, held.card, moveOfHeld(position, held, to));
}

const release = (state: State): Outcome =>
  state.held ? outcome({ ...state, held: null }, { type: 'released' }) : outcome(state);
