import { type Card, KING, rankOf } from './card';
import { canLift, type Move, movesOfCard, refusalOf } from './move';
import { isCell, isColumn, isHome } from './pile';
import { columnsOf, isEmpty, isSorted, type Position, pileOf } from './position';
import type { Refusal } from './refusal';

/** Higher is a better column to build on: wholly in order, else by its lowest card under a higher one. */
function tidiness(cards: readonly Card[]): number {
  if (isSorted(cards)) return KING + 1;
  const ranks = cards.map(rankOf);
  return Math.min(...ranks.filter((rank, index) => ranks.slice(index + 1).some((above) => above > rank)));
}

/** Where a tap may send a card or the run that it heads, best first. One cell and one empty column stand for all. */
export function tapChoices(position: Position, card: Card): Move[] {
  const from = pileOf(position, card);
  const moves = movesOfCard(position, card);
  const home = moves.find(({ to }) => isHome(to));
  const parents = moves
    .filter(({ to }) => isColumn(to) && !isEmpty(position, to))
    .sort((a, b) => tidiness(position.piles[b.to]) - tidiness(position.piles[a.to]));
  const cell = moves.find(({ to }) => isCell(to) && !isCell(from));
  const space = moves.find(
    ({ to }) => isColumn(to) && isEmpty(position, to) && !isWholeColumn(position, card),
  );
  return [home, ...parents, ...(rankOf(card) === KING ? [space, cell] : [cell, space])].filter(
    (move) => move !== undefined,
  );
}

function isWholeColumn(position: Position, card: Card): boolean {
  const from = pileOf(position, card);
  return isColumn(from) && position.piles[from][0] === card;
}

/** Where a tap sends a card, or why it cannot. */
export function bestPlace(position: Position, card: Card): Move | Refusal {
  if (!canLift(position, card)) return { kind: 'buried', card };
  const best = tapChoices(position, card).at(0);
  if (best) return best;
  const from = pileOf(position, card);
  const tooLong = columnsOf(position)
    .filter((to) => !(isWholeColumn(position, card) && isEmpty(position, to)))
    .sort((a, b) => Number(isEmpty(position, a)) - Number(isEmpty(position, b)))
    .map((to) => refusalOf(position, { card, from, to }))
    .find((refusal) => refusal?.kind === 'too-long');
  return tooLong ?? { kind: 'nowhere', card };
}
