import { bestPlace, tapChoices } from '../engine/best-place';
import type { Card } from '../engine/card';
import { positionAt } from '../engine/history';
import { isSafeHome } from '../engine/homing';
import { canLift, isLegal, type Move, moveOf, refusalOf } from '../engine/move';
import { FIRST_HOME, isColumn, isHome, type Pile } from '../engine/pile';
import { cardsFrom, cellsOf, isEmpty, type Position, pileOf, pilesOf, topOf } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import { resolve } from '../formats/notation';
import type { HandCommand } from './command';
import { hintedMove } from './hint';
import {
  askedOf,
  type Held,
  heldOf,
  PLAYING,
  type Playing,
  playingOf,
  type Search,
  searchOf,
  withHand,
} from './mode';
import { type Outcome, outcome, positionOf, type State, shownHistory } from './state';

/** A legal move that the hand has made. With `replaces`, it is made in place of the last turn. */
export interface HandMove {
  readonly move: Move;
  readonly by?: Playing['justMade'];
  readonly replaces?: boolean;
}

/** A move, or else what became of the hand. */
type Handled = HandMove | Outcome;

export function handle(state: State, command: HandCommand): Handled {
  const held = heldOf(state);
  switch (command.type) {
    case 'tap':
      return tap(state, command.pile, command.card);
    case 'tap-again':
      return tapAgain(state, command.card);
    case 'recount':
      return recount(state, command.cards);
    case 'select':
      return select(state, command.pile, command.card);
    case 'lift':
      return lift(state, { card: command.card, by: command.by });
    case 'drop':
      return drop(state, held?.card === command.card ? held : { card: command.card, by: 'drag' }, command.to);
    case 'put-back':
      return release(state);
  }
}

const holding = (state: State, held: Held | null, search: Search | null = null): State =>
  withHand(state, { ...PLAYING, held, search, asked: askedOf(state) });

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

const orRefused = (state: State, card: Card, move: Move | Refusal, by?: HandMove['by']): Handled =>
  'kind' in move ? outcome(holding(state, null), { type: 'refused', refusal: move, card }) : { move, by };

/** The first move of the last turn and the position before it, if it was just made in this way. */
function justMade(state: State, by: HandMove['by']): { move: Move; before: Position } | undefined {
  const history = shownHistory(state);
  if (playingOf(state).justMade !== by) return undefined;
  return {
    move: history.turns[history.cursor - 1].moves[0],
    before: positionAt(history, history.cursor - 1),
  };
}

function tap(state: State, pile: Pile, card?: Card): Handled {
  const hint = hintedMove(state);
  if (hint && hint.card === card && !heldOf(state)) return { move: hint, by: 'tap' };
  if (heldOf(state) || state.settings.tapSelects) return select(state, pile, card);
  const position = positionOf(state);
  if (card === undefined) return isHome(pile) ? outcome(state) : release(state);
  if (isHome(pileOf(position, card))) return outcome(state);
  return nextChoice(state, card) ?? orRefused(state, card, bestPlace(position, card), 'tap');
}

/** A card that a tap has just placed goes on to the next place that the tap could have chosen. */
function nextChoice(state: State, card: Card): HandMove | undefined {
  const last = justMade(state, 'tap');
  const choices = last?.move.card === card ? tapChoices(last.before, card) : [];
  const next = choices[(choices.findIndex(({ to }) => to === last?.move.to) + 1) % choices.length];
  return next && next.to !== last?.move.to ? { move: next, by: 'tap', replaces: true } : undefined;
}

/** The card under a repeated tap may not be the one that was meant, so it moves only where that can do no harm. */
function tapAgain(state: State, card?: Card): Handled {
  const position = positionOf(state);
  if (card === undefined) return outcome(state);
  const home = moveOf(position, card, FIRST_HOME);
  if (isSafeHome(position, card) && isLegal(position, home)) return { move: home };
  // The first click has selected the card, or put it back if it was selected already.
  const wasClicked = heldOf(state)?.card === card || state.notice?.type === 'put-back';
  if (!state.settings.windowsHabits || !wasClicked || !isColumn(home.from)) return outcome(state);
  const cell = cellsOf(position).find((each) => isEmpty(position, each));
  const top = topOf(position, home.from) ?? card;
  return orRefused(state, top, cell === undefined ? { kind: 'no-free-cell' } : moveOf(position, top, cell));
}

function recount(state: State, count: number): Handled {
  const last = justMade(state, 'notation');
  if (!last) return outcome(state);
  const move = resolve(last.before, { ...last.move, count });
  if ('kind' in move) return orRefused(state, last.move.card, move);
  return move.card === last.move.card ? outcome(state) : { move, replaces: true };
}

function select(state: State, pile: Pile, card?: Card): Handled {
  const held = heldOf(state);
  if (held) return drop(state, held, pile);
  if (card !== undefined) return lift(state, { card, by: 'selection' });
  const kind = pilesOf(positionOf(state)).includes(pile) ? 'empty' : 'no-such-pile';
  // A press on an empty foundation has just found its ace.
  return searchOf(state) && isHome(pile)
    ? outcome(state)
    : outcome(state, { type: 'refused', refusal: { kind, pile } });
}

function lift(state: State, held: Held): Handled {
  const { card } = held;
  if (!canLift(positionOf(state), card)) return orRefused(state, card, { kind: 'buried', card });
  // Selecting a foundation's card is also the press that finds its next.
  const search = held.by === 'selection' && isHome(pileOf(positionOf(state), card)) ? searchOf(state) : null;
  return outcome(holding(state, held, search), { type: 'lifted', card });
}

function drop(state: State, held: Held, to: Pile): Handled {
  const position = positionOf(state);
  const whole = moveOf(position, held.card, to);
  return whole.from === whole.to
    ? release(state)
    : orRefused(state, held.card, moveOfHeld(position, held, to), held.by === 'notation' ? held.by : null);
}

const release = (state: State): Outcome =>
  heldOf(state)
    ? outcome(holding(state, null), { type: 'put-back' })
    : outcome(searchOf(state) ? holding(state, null) : state);
