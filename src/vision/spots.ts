// What each card would cost at each sighting.

import { DECK, rankOf, suitOf } from '../engine/card';
import type { Spot, SpotKind } from './assignment';
import type { Sighting } from './namer';
import { costsOf } from './sums';

/** The namer is surer than it should be of decks that it has never seen. */
const CAUTION = 1.3;
/** The chance that it is simply wrong, however sure it is. */
const BLUNDER = 0.0005;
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
