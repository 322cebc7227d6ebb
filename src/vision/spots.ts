// What each card would cost at each sighting.

import { type Card, DECK, rankOf, SUITS, suitOf } from '../engine/card';
import type { Spot, SpotKind } from './assignment';
import type { Sighting } from './namer';
import { costsOf, mean, sum } from './sums';

/** The namer is surer than it should be of decks that it has never seen. */
const CAUTION = 1.3;
/** The chance that it is simply wrong, however sure it is. */
const BLUNDER = 0.0005;
const LIKENESS = 0.5;
/** The most that leaving a card out of a column can cost, and out of the other places. Those have signs that look like cards. */
const SUREST_IN_COLUMN = 12;
const SUREST_ELSEWHERE = 7;

const tempered = (costs: readonly number[]): number[] =>
  costsOf(costs.map((cost) => -cost / CAUTION)).map((cost) => -Math.log(Math.exp(-cost) + BLUNDER));

export function spotOf({ rankCosts, suitCosts, presence }: Sighting, kind: SpotKind): Spot {
  const ranks = tempered(rankCosts);
  const suits = tempered(suitCosts);
  return {
    kind,
    costs: DECK.map((card) => ranks[rankOf(card) - 1] + suits[suitOf(card)]),
    emptyCost: Math.min(presence, kind === 'column' ? SUREST_IN_COLUMN : SUREST_ELSEWHERE),
  };
}

/** The logarithm of the odds that two cards have one suit, as training/namer.py teaches it. */
const likeness = (a: Sighting, b: Sighting): number =>
  4 - sum(a.look.map((value, index) => (value - b.look[index]) ** 2));

/** A deck may give its suits any colours and shapes, but keeps to them. So each card is compared with the others, as they were read. */
export function withLikeness(sightings: readonly Sighting[], cards: readonly (Card | null)[]): Sighting[] {
  return sightings.map((sighting, index) => {
    const scores = SUITS.map((suit) => {
      const kin = sightings.filter(
        (_, other) => other !== index && cards[other] !== null && suitOf(cards[other]) === suit,
      );
      const alike =
        kin.length > 1
          ? Math.log(mean(kin.map((other) => 1 / (1 + Math.exp(-likeness(sighting, other))))))
          : -1;
      return LIKENESS * alike - sighting.suitCosts[suit];
    });
    return { ...sighting, suitCosts: costsOf(scores) };
  });
}
