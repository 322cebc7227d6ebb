// Turns what the player does to the cards into a move, or else into a new state of the hand.

import type { TableEvent } from '../../contract/event';
import type { Hand, HandCommand, Held } from '../../contract/hand';
import { EMPTY_HAND } from '../../contract/hand';
import type { Settings } from '../../contract/settings';
import { bestPlace, tapChoices } from '../../engine/best-place';
import type { Card } from '../../engine/card';
import type { History } from '../../engine/history';
import { positionAt } from '../../engine/history';
import { isSafeHome } from '../../engine/homing';
import type { Move } from '../../engine/move';
import { canLift, isLegal, moveOf } from '../../engine/move';
import type { Pile } from '../../engine/pile';
import { FIRST_HOME, isColumn, isHome } from '../../engine/pile';
import type { Position } from '../../engine/position';
import { cellsOf, headOfRun, isEmpty, pileOf, pilesOf, topOf } from '../../engine/position';
import type { Refusal } from '../../engine/refusal';
import { isRefusal } from '../../engine/refusal';
import { resolve } from '../../formats/notation';
import { moveOfHeld } from './held-moves';

/** What the hand works on. */
export interface Board {
  readonly history: History;
  readonly hand: Hand;
  /** A tap on this move's card makes the move. */
  readonly hint?: Move;
  readonly settings: Pick<Settings, 'tapSelects' | 'windowsHabits'>;
}

/** A legal move, and the hand after it. With `replaces`, it is made in place of the last turn. */
export interface HandMove {
  readonly kind: 'move';
  readonly move: Move;
  readonly hand: Hand;
  readonly replaces: boolean;
}

export interface HandChange {
  readonly kind: 'hand';
  readonly hand: Hand;
  readonly events: readonly TableEvent[];
}

type Handled = HandMove | HandChange;

export function handle(board: Board, command: HandCommand): Handled {
  const { hand } = board;
  switch (command.type) {
    case 'tap':
      return tap(board, command.pile, command.card);
    case 'tap-again':
      return tapAgain(board, command.card);
    case 'recount':
      return recount(board, command.cards);
    case 'select':
      return select(board, command.pile, command.card);
    case 'lift':
      return lift(board, { card: command.card, by: command.by });
    case 'drop': {
      const held: Held = hand.held?.card === command.card ? hand.held : { card: command.card, by: 'drag' };
      return drop(board, held, command.to);
    }
    case 'find':
      return hand.held
        ? change(hand)
        : change({ ...hand, search: command.search, refused: null }, { type: 'found' });
    case 'put-back':
      return putBack(hand);
  }
}

const change = (hand: Hand, ...events: TableEvent[]): HandChange => ({ kind: 'hand', hand, events });

/** The hand empties, and remembers why. */
export const refuse = (refusal: Refusal, card?: Card): HandChange =>
  change({ ...EMPTY_HAND, refused: { refusal, card } }, { type: 'refused', card });

const make = (move: Move, justDid: Hand['justDid'] = null, replaces = false): HandMove => ({
  kind: 'move',
  move,
  hand: { ...EMPTY_HAND, justDid },
  replaces,
});

const makeOrRefuse = (card: Card, move: Move | Refusal, by?: Hand['justDid']): Handled =>
  isRefusal(move) ? refuse(move, card) : make(move, by);

/** The first move of the last turn and the position before it, if the hand has just made it in this way. */
function justMade(
  { history, hand }: Board,
  by: 'tap' | 'notation',
): { move: Move; before: Position } | undefined {
  if (hand.justDid !== by) return undefined;
  return {
    move: history.turns[history.cursor - 1].moves[0],
    before: positionAt(history, history.cursor - 1),
  };
}

function tap(board: Board, pile: Pile, card?: Card): Handled {
  const { hand, hint, settings } = board;
  if (hint && hint.card === card && !hand.held) return make(hint, 'tap');
  const position = positionAt(board.history);
  if (settings.windowsHabits && !hand.held && card !== undefined && isColumn(pile))
    return lift(board, { card: headOfRun(position, pile) ?? card, by: 'notation' });
  if (hand.held || settings.tapSelects) return select(board, pile, card);
  if (card === undefined) return isHome(pile) ? change(hand) : putBack(hand);
  if (isHome(pileOf(position, card))) return change(hand);
  return nextChoice(board, card) ?? makeOrRefuse(card, bestPlace(position, card), 'tap');
}

/** A card that a tap has just placed goes on to the next place that the tap could have chosen. */
function nextChoice(board: Board, card: Card): HandMove | undefined {
  const last = justMade(board, 'tap');
  if (last?.move.card !== card) return undefined;
  const choices = tapChoices(last.before, card);
  const next = choices[(choices.findIndex(({ to }) => to === last.move.to) + 1) % choices.length];
  return next && next.to !== last.move.to ? make(next, 'tap', true) : undefined;
}

/** The card under a repeated tap may not be the one that was meant, so it moves only where that can do no harm. */
function tapAgain({ history, hand, settings }: Board, card?: Card): Handled {
  if (card === undefined) return change(hand);
  const position = positionAt(history);
  const home = moveOf(position, card, FIRST_HOME);
  if (isSafeHome(position, card) && isLegal(position, home)) return make(home);
  // The first click has selected the column, or put it back if it was selected already.
  const wasClicked = hand.held ? pileOf(position, hand.held.card) === home.from : hand.justDid === 'put-back';
  if (!settings.windowsHabits || !wasClicked || !isColumn(home.from)) return change(hand);
  const cell = cellsOf(position).find((each) => isEmpty(position, each));
  const top = topOf(position, home.from) ?? card;
  return cell === undefined ? refuse({ kind: 'no-free-cell' }, top) : make(moveOf(position, top, cell));
}

/** The last move chose by itself how many cards to carry into an empty column, and carried several. */
export function couldCarryFewer(board: Board): boolean {
  const last = justMade(board, 'notation');
  if (!last) return false;
  const { move, before } = last;
  return isColumn(move.to) && isEmpty(before, move.to) && topOf(before, move.from) !== move.card;
}

function recount(board: Board, count: number): Handled {
  const last = justMade(board, 'notation');
  if (!last) return change(board.hand);
  const move = resolve(last.before, { ...last.move, count });
  if (isRefusal(move)) return refuse(move, last.move.card);
  return move.card === last.move.card ? change(board.hand) : make(move, null, true);
}

function select(board: Board, pile: Pile, card?: Card): Handled {
  const { hand } = board;
  if (hand.held) return drop(board, hand.held, pile);
  if (card !== undefined) return lift(board, { card, by: 'selection' });
  // A press on an empty foundation has just found its ace.
  if (hand.search && isHome(pile)) return change(hand);
  const isThere = pilesOf(positionAt(board.history)).includes(pile);
  return refuse({ kind: isThere ? 'empty' : 'no-such-pile', pile });
}

function lift({ history, hand }: Board, held: Held): Handled {
  const { card } = held;
  const position = positionAt(history);
  if (!canLift(position, card)) return refuse({ kind: 'buried', card }, card);
  // Selecting a foundation's card is also the press that finds its next.
  const search = held.by === 'selection' && isHome(pileOf(position, card)) ? hand.search : null;
  return change({ ...EMPTY_HAND, held, search }, { type: 'lifted' });
}

function drop({ history, hand }: Board, held: Held, to: Pile): Handled {
  const position = positionAt(history);
  const whole = moveOf(position, held.card, to);
  if (whole.from === whole.to) return putBack(hand);
  return makeOrRefuse(held.card, moveOfHeld(position, held, to), held.by === 'notation' ? held.by : null);
}

function putBack(hand: Hand): HandChange {
  if (hand.held) return change({ ...EMPTY_HAND, justDid: 'put-back' }, { type: 'put-back' });
  return change(hand.search || hand.refused ? EMPTY_HAND : hand);
}
