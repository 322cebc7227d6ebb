import { type Card, rankOf } from './card';
import { FIRST_CELL, homeOf, isCell, isColumn, isHome, type Pile } from './pile';
import { isWon, type Position, pileOf, pilesOf, runLength } from './position';
import type { Refusal } from './refusal';
import { fitsOn, mayFillSpace } from './rules';

/** `card` goes from one pile to another, with every card that lies on it. */
export interface Move {
  readonly card: Card;
  readonly from: Pile;
  readonly to: Pile;
}

/** The move of a card from wherever it lies. Any foundation stands for the card's own. */
export const moveOf = (position: Position, card: Card, to: Pile): Move => ({
  card,
  from: pileOf(position, card),
  to: isHome(to) ? homeOf(card) : to,
});

export function lengthOf(position: Position, { card, from }: Move): number {
  const source = position.piles[from];
  return source[source.length - 1] === card ? 1 : source.length - source.indexOf(card);
}

/** The longest run that single moves could carry to `to`: free cells + 1, doubled for each other empty column that takes any card. */
export function runLimit({ piles, rules }: Position, to: Pile): number {
  let limit = 1;
  for (let cell = FIRST_CELL; cell < FIRST_CELL + rules.cells; cell++) if (piles[cell].length === 0) limit++;
  for (let column = 0; column < rules.columns && !rules.onlyKingsFill; column++) {
    if (column !== to && piles[column].length === 0) limit *= 2;
  }
  return limit;
}

/** Whether the card is exposed, or heads a run that is. */
export function canLift(position: Position, card: Card, from: Pile = pileOf(position, card)): boolean {
  const source = position.piles[from];
  if (source[source.length - 1] === card) return true;
  return isColumn(from) && source.indexOf(card) >= source.length - runLength(position, from);
}

/** Why the move is illegal, or nothing when it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  const { card, from, to } = move;
  if (!canLift(position, card, from)) return { kind: 'buried', card };
  if (from === to) return { kind: 'same-pile', card };
  const target = position.piles[to];
  const length = lengthOf(position, move);
  if (isColumn(to)) {
    if (to >= position.rules.columns) return { kind: 'no-such-pile', pile: to };
    if (target.length > 0) {
      const parent = target[target.length - 1];
      if (!fitsOn(position.rules, card, parent))
        return { kind: 'no-fit', card, parent, buildsBySuit: position.rules.buildsBySuit };
    } else if (!mayFillSpace(position.rules, card)) return { kind: 'not-a-king' };
    const limit = length > 1 ? runLimit(position, to) : 1;
    return length > limit ? { kind: 'too-long', length, limit } : undefined;
  }
  if (length > 1) return { kind: 'one-at-a-time', card };
  if (isCell(to)) {
    if (to >= FIRST_CELL + position.rules.cells) return { kind: 'no-such-pile', pile: to };
    return target.length > 0 ? { kind: 'cell-taken', pile: to } : undefined;
  }
  return to === homeOf(card) && rankOf(card) === target.length + 1 ? undefined : { kind: 'not-next', card };
}

export const isLegal = (position: Position, move: Move): boolean => refusalOf(position, move) === undefined;

/** The position after a legal move. */
export function play(position: Position, { card, from, to }: Move): Position {
  const piles = position.piles.slice();
  const source = piles[from];
  const cut = source.indexOf(card);
  piles[from] = source.slice(0, cut);
  piles[to] = piles[to].concat(source.slice(cut));
  return { piles, rules: position.rules };
}

/** Shows each move the position before it, on one copy that is changed in place. Stops at a `false`. */
export function stepThrough(
  start: Position,
  line: readonly Move[],
  visit: (position: Position, move: Move) => unknown,
): Position | undefined {
  const position = { piles: start.piles.map((cards) => cards.slice()), rules: start.rules };
  for (const move of line) {
    if (visit(position, move) === false) return undefined;
    const source = position.piles[move.from];
    const cut = source.length - lengthOf(position, move);
    for (let index = cut; index < source.length; index++) position.piles[move.to].push(source[index]);
    while (source.length > cut) source.pop();
  }
  return position;
}

export const playAll = (position: Position, moves: readonly Move[]): Position => moves.reduce(play, position);

/** Whether any of the moves brings a card back from home. */
export const takesBack = (line: readonly Move[]): boolean => line.some(({ from }) => isHome(from));

/** Whether every move is legal in its turn, and the last leaves all cards home. */
export function wins(start: Position, line: readonly Move[]): boolean {
  const end = stepThrough(start, line, isLegal);
  return end !== undefined && isWon(end);
}

export function movesOfCard(position: Position, card: Card): Move[] {
  const from = pileOf(position, card);
  if (!canLift(position, card, from)) return [];
  return pilesOf(position)
    .map((to) => ({ card, from, to }))
    .filter((move) => isLegal(position, move));
}

/** The coach's searches call this most of all, and plain loops take half the time of `flatMap`. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const piles = pilesOf(position);
  for (const from of piles) {
    const liftable = position.piles[from].slice(-runLength(position, from));
    for (const card of liftable) {
      for (const to of piles) {
        const move = { card, from, to };
        if (isLegal(position, move)) moves.push(move);
      }
    }
  }
  return moves;
}
