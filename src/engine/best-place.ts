import { type Card, KING, rankOf } from './card';
import { canLift, type Move, movesOfCard, refusalOf } from './move';
import { COLUMNS, isCell, isColumn, isHome } from './pile';
import { isEmpty, isSorted, type Position, pileOf } from './position';
import type { Refusal } from './refusal';

/** Higher is a better column to build on: wholly in order, else by its lowest card under a higher one. */
function tidiness(cards: readonly Card[]): number {
  if (isSorted(cards)) return KING + 1;
  const ranks = cards.map(rankOf);
  return Math.min(...ranks.filter((rank, index) => ranks.slice(index + 1).some((above) => above > rank)));
}

/** Where a tap sends a card or the run that it heads. */
export function bestPlace(position: Position, card: Card): Move | Refusal {
  const from = pileOf(position, card);
  if (!canLift(position, card)) return { kind: 'buried', card };
  const moves = movesOfCard(position, card);
  const isWholeColumn = isColumn(from) && position.piles[from][0] === card;

  const home = moves.find(({ to }) => isHome(to));
  const [parent] = moves
    .filter(({ to }) => isColumn(to) && !isEmpty(position, to))
    .sort((a, b) => tidiness(position.piles[b.to]) - tidiness(position.piles[a.to]));
  const cell = moves.find(({ to }) => isCell(to) && !isCell(from));
  const space = moves.find(({ to }) => isColumn(to) && isEmpty(position, to) && !isWholeColumn);
  const spare = rankOf(card) === KING ? (space ?? cell) : (cell ?? space);

  const tooLong = COLUMNS.filter((to) => !(isWholeColumn && isEmpty(position, to)))
    .sort((a, b) => Number(isEmpty(position, a)) - Number(isEmpty(position, b)))
    .map((to) => refusalOf(position, { card, from, to }))
    .find((refusal) => refusal?.kind === 'too-long');
  return home ?? parent ?? spare ?? tooLong ?? { kind: 'nowhere', card };
}
