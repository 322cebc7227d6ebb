// Asking about the cards that a screenshot has left in doubt.

import type { Card } from '../../engine/card';
import { deal } from '../../engine/deal';
import { CELLS, FIRST_CELL, isCell, PILE_IDS } from '../../engine/pile';
import { cellsOf, isEmpty, type Position } from '../../engine/position';
import { CLASSIC, findRules, MOST_CELLS, type Rules, rulesOf } from '../../engine/rules';
import { findDeal } from '../../tables/deal-number';
import type { Reading, ReadSpot, Shot } from '../../vision/reading';
import { bareTable, isComplete, straysOf, withCard, withFoundations } from './draft';
import { emptySetUp, entering, lackOf } from './entering';
import { judging } from './judging';
import { type CheckedSpot, type Checking, isAt, type SetUp } from './set-up';

/** A spot that may hold one of several cards, or a card that has no spot and so may be in a cell. */
export type Doubt =
  { readonly kind: 'spot'; readonly spot: CheckedSpot } | { readonly kind: 'unseen'; readonly card: Card };

const likeliest = ({ choices }: ReadSpot): Card | null => choices[0];

const laidOut = (spots: readonly ReadSpot[], rules: Rules): Position => ({
  piles: PILE_IDS.map((_, pile) =>
    spots.flatMap((spot) => (spot.pile === pile ? (likeliest(spot) ?? []) : [])),
  ),
  rules,
});

/** A picture does not tell the rules. Ten columns are Seahaven Towers, and FreeCell gets the cells that its cards need. */
function rulesFor({ columns, spots }: Reading): Rules {
  if (columns > CLASSIC.columns) return rulesOf({ game: 'seahaven' });
  const cells = spots.filter(({ pile }) => isCell(pile)).map(({ pile }) => pile - FIRST_CELL + 1);
  return findRules({ cells: Math.min(MOST_CELLS, Math.max(CLASSIC.cells, ...cells)) }) ?? CLASSIC;
}

const unseenIn = (cards: Position): Card[] => straysOf(cards).map(({ card }) => card);

/** The likeliest whole position. Cards that are neither seen nor home lie in cells, with more of those if need be. */
export function bestGuess(cards: Position): Position {
  const free = CELLS.filter((cell) => isEmpty(cards, cell));
  const unseen = unseenIn(cards).slice(0, free.length);
  const { piles } = withFoundations(
    unseen.reduce((next, card, index) => withCard(next, card, free[index], 0), cards),
  );
  const cells = CELLS.findLastIndex((cell) => piles[cell].length > 0) + 1;
  const { rules } = cards;
  return { piles, rules: (cells > rules.cells && findRules({ game: rules.game, cells })) || rules };
}

export function doubtsOf({ cards, stage }: SetUp<Checking>): Doubt[] {
  const isTapped = (spot: CheckedSpot) => Number(stage.spots.indexOf(spot) === stage.tapped);
  const open = stage.spots.filter(({ isOpen }) => isOpen).sort((a, b) => isTapped(b) - isTapped(a));
  return [
    ...open.map((spot) => ({ kind: 'spot', spot }) as const),
    ...unseenIn(cards).map((card) => ({ kind: 'unseen', card }) as const),
  ];
}

/** Every card that an open question may yet move. */
export function cardsInDoubt(setUp: SetUp): Card[] {
  const open = isAt(setUp, 'checking') ? setUp.stage.spots.filter(({ isOpen }) => isOpen) : [];
  const choices = open.flatMap((spot) => spot.choices.filter((card) => card !== null));
  return [...new Set([...choices, ...unseenIn(setUp.cards)])];
}

/** Goes on to the verdict once nothing is in doubt, and to the keypad where answers cannot complete the cards. */
function asked(setUp: SetUp<Checking>): SetUp {
  const { cards } = setUp;
  const [doubt] = doubtsOf(setUp);
  if (!doubt && isComplete(cards)) return judging(setUp);
  const canBeAsked = doubt?.kind === 'spot' || (doubt && cellsOf(cards).some((cell) => isEmpty(cards, cell)));
  return canBeAsked ? setUp : entering(setUp, lackOf(cards));
}

/** No other table comes within a few cards of a numbered deal by chance, so a deal that fits all the choices settles them. */
function settledByDeal(spots: readonly ReadSpot[], rules: Rules): readonly ReadSpot[] {
  const byPile = PILE_IDS.map((_, pile) =>
    spots.filter((spot) => spot.pile === pile && likeliest(spot) !== null),
  );
  const pattern = byPile.map((places) =>
    places.map(({ choices }) => choices.filter((card) => card !== null)),
  );
  const number = findDeal(pattern, rules);
  if (!number) return spots;
  const { piles } = deal(number, rules);
  return byPile.flatMap((places, pile) =>
    places.map((spot, depth) => ({ ...spot, choices: [piles[pile][depth]] })),
  );
}

function checking(setUp: Omit<SetUp, 'stage'>, spots: readonly CheckedSpot[]): SetUp {
  const cards = withFoundations(laidOut(spots, setUp.cards.rules));
  return asked({ ...setUp, cards, stage: { name: 'checking', spots, showsDeck: false } });
}

export function setUpFrom(reading: Reading, shot: Shot): SetUp {
  const rules = rulesFor(reading);
  const onTable = reading.spots.filter(({ pile }) => pile < FIRST_CELL + rules.cells);
  const spots = settledByDeal(onTable, rules).map((spot) => ({ ...spot, isOpen: spot.choices.length > 1 }));
  return checking({ ...emptySetUp(), cards: bareTable(rules), source: { shot, earlier: [] } }, spots);
}

export function beforeLastAnswer(setUp: SetUp): SetUp {
  const { source } = setUp;
  const spots = source?.earlier.at(-1);
  return source && spots
    ? checking({ ...setUp, source: { ...source, earlier: source.earlier.slice(0, -1) } }, spots)
    : setUp;
}

/** `card` is now known to lie elsewhere, where it has pushed out `freed`. One choice that is left needs no question. */
function knowing(spot: CheckedSpot, card: Card, freed: Card | null): CheckedSpot {
  if (!spot.choices.includes(card)) return spot;
  const others = spot.choices.filter((choice) => choice !== card);
  if (likeliest(spot) !== card) return { ...spot, choices: others, isOpen: spot.isOpen && others.length > 1 };
  const choices = [freed, ...others.filter((choice) => choice !== freed)];
  const isOpen = choices.length > 1 || !others.includes(freed);
  return { ...spot, choices, isOpen, gaveUp: spot.isOpen ? undefined : card };
}

/** Answers the first doubt. Of an unseen card, any answer but that card says that it is in no cell. */
export function answered(setUp: SetUp<Checking>, card: Card | null): SetUp {
  const { cards, stage } = setUp;
  const [doubt] = doubtsOf(setUp);
  const source = setUp.source && { ...setUp.source, earlier: [...setUp.source.earlier, stage.spots] };
  const withSpots = (spots: readonly CheckedSpot[]) => checking({ ...setUp, source }, spots);
  if (doubt.kind === 'unseen') {
    const pile = cellsOf(cards).find((cell) => isEmpty(cards, cell));
    if (card !== doubt.card || pile === undefined || !source)
      return entering({ ...setUp, source }, lackOf(cards));
    return withSpots([...stage.spots, { pile, area: source.shot.area, choices: [card], isOpen: false }]);
  }
  return withSpots(
    stage.spots.map((spot) => {
      if (spot === doubt.spot) return { ...spot, choices: [card], isOpen: false };
      return card === null ? spot : knowing(spot, card, likeliest(doubt.spot));
    }),
  );
}

/** The player says that a card is wrong which was not asked about, so it is asked about now. */
export function withDoubtOn(setUp: SetUp<Checking>, card: Card): SetUp {
  const { stage } = setUp;
  const tapped = stage.spots.findIndex((spot) => likeliest(spot) === card);
  if (tapped < 0) return setUp;
  const spots = stage.spots.with(tapped, { ...stage.spots[tapped], isOpen: true, gaveUp: undefined });
  return { ...setUp, stage: { ...stage, spots, tapped, showsDeck: false } };
}
