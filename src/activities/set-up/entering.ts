// Laying the cards by hand. The gap works as a cursor does in a text.

import type { Gap } from '../../contract/table-view';
import type { Card } from '../../engine/card';
import { isCell, isColumn, type Pile } from '../../engine/pile';
import { cellsOf, isEmpty, type Position, pileOf } from '../../engine/position';
import { CLASSIC } from '../../engine/rules';
import { type Outcome, outcome } from '../activity';
import {
  bareTable,
  placedCards,
  placesOf,
  straysOf,
  withCard,
  withoutCard,
  withoutFoundations,
} from './draft';
import { type Entering, type Note, type SetUp, withCardsChanged } from './set-up';

type Own = SetUp<Entering>;

const endOf = (cards: Position, pile: Pile): Gap => ({ pile, depth: cards.piles[pile].length });

function gapOf(cards: Position, card: Card): Gap {
  const pile = pileOf(cards, card);
  return { pile, depth: cards.piles[pile].indexOf(card) };
}

const hasRoom = (cards: Position, pile: Pile): boolean => isColumn(pile) || isEmpty(cards, pile);

/** The next pile with room, or with a `step` of -1 the one before. After the cells comes the first column. */
export function pileBeside(cards: Position, from: Pile, step: 1 | -1): Pile {
  const places = placesOf(cards).filter((pile) => pile === from || hasRoom(cards, pile));
  return places[(places.indexOf(from) + step + places.length) % places.length];
}

export function entering(setUp: Omit<SetUp, 'stage'>, note: Note | null = null): Own {
  const cards = withoutFoundations(setUp.cards);
  return { ...setUp, cards, stage: { name: 'entering', gap: endOf(cards, 0), isReplacing: false, note } };
}

export const emptySetUp = (): SetUp =>
  entering({
    kind: 'set-up',
    cards: bareTable(CLASSIC),
    typedRank: null,
  });

const changed = (
  setUp: Own,
  cards: Position,
  gap: Gap,
  note: Note | null,
  isReplacing = false,
): Outcome<SetUp> =>
  outcome(
    {
      ...withCardsChanged(setUp, cards),
      stage: { name: 'entering', gap, isReplacing, note },
    },
    { type: 'lifted' },
  );

export const withNote = (setUp: Own, note: Note, card?: Card): Outcome<SetUp> =>
  outcome({ ...setUp, stage: { ...setUp.stage, note } }, { type: 'refused', card });

/** Why the cards are not complete. */
export function lackOf(cards: Position): Note {
  const [stray] = straysOf(cards);
  return stray ? { kind: 'missing', ...stray } : { kind: 'nothing' };
}

export function goTo(setUp: Own, pile: Pile): Outcome<SetUp> {
  const { cards } = setUp;
  const isOpen = placesOf(cards).includes(pile) && hasRoom(cards, pile);
  return isOpen ? changed(setUp, cards, endOf(cards, pile), null) : outcome(setUp);
}

export function place(setUp: Own, card: Card): Outcome<SetUp> {
  const { gap, isReplacing } = setUp.stage;
  if (placedCards(setUp.cards).includes(card))
    return isReplacing ? exchange(setUp, card) : withNote(setUp, { kind: 'spent', card }, card);
  const cards = withCard(setUp.cards, card, gap.pile, gap.depth);
  const next = isCell(gap.pile)
    ? endOf(cards, pileBeside(cards, gap.pile, 1))
    : { ...gap, depth: gap.depth + 1 };
  return changed(setUp, cards, next, { kind: 'placed', card });
}

/** The card fills the gap, and leaves one behind. So two cards that were confused are put right in three taps. */
function exchange(setUp: Own, card: Card): Outcome<SetUp> {
  const { gap } = setUp.stage;
  const from = gapOf(setUp.cards, card);
  const isBefore = from.pile === gap.pile && from.depth < gap.depth;
  const isAfter = from.pile === gap.pile && !isBefore;
  const cards = withCard(withoutCard(setUp.cards, card), card, gap.pile, gap.depth - Number(isBefore));
  return changed(
    setUp,
    cards,
    { ...from, depth: from.depth + Number(isAfter) },
    { kind: 'placed', card },
    true,
  );
}

export function takeBack(setUp: Own, card: Card, isReplacing: boolean): Outcome<SetUp> {
  if (!placedCards(setUp.cards).includes(card)) return outcome(setUp);
  return changed(
    setUp,
    withoutCard(setUp.cards, card),
    gapOf(setUp.cards, card),
    { kind: 'taken', card },
    isReplacing,
  );
}

/** The last card before the gap, in the order of entering. After the last cell, the gap is back in the first column. */
export function cardBeforeGap({ cards, stage: { gap, note } }: Own): Card | undefined {
  if (note?.kind === 'placed' && cellsOf(cards).includes(pileOf(cards, note.card))) return note.card;
  const earlier = placesOf(cards).filter((pile) => pile < gap.pile);
  return [...earlier.flatMap((pile) => cards.piles[pile]), ...cards.piles[gap.pile].slice(0, gap.depth)].at(
    -1,
  );
}
