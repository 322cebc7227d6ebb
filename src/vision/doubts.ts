// A spot is doubtful where another reading of the whole deck costs little more than the best.

import { type Card, DECK } from '../engine/card';
import {
  type Assignment,
  assignNear,
  FORBIDDEN,
  leastCostOf,
  misfitOf,
  type Problem,
  type Spot,
} from './assignment';

/** A reading that costs this much more is about 400 times less likely. */
const MARGIN = 6;
/** A card that looks this unlike its spot is there only because no other was left. */
const FORCED = 6;
const MOST_CHOICES = 4;

const costOf = (spot: Spot, card: Card | null): number => (card === null ? spot.emptyCost : spot.costs[card]);

const without = (spot: Spot, cards: readonly (Card | null)[]): Spot => ({
  ...spot,
  costs: spot.costs.map((cost, card) => (cards.includes(card) ? FORBIDDEN : cost)),
  emptyCost: cards.includes(null) ? FORBIDDEN : spot.emptyCost,
});

/** How much less than its card the spot's own favourite costs. */
const regretOf = (spot: Spot, card: Card | null): number => costOf(spot, card) - leastCostOf(spot);

/** For each spot, all that it may hold, the likeliest first. A clear spot has one choice. */
export function choicesOf(problem: Problem, assignment: Assignment): (Card | null)[][] {
  const { spots } = problem;
  const { cards, heights, cost } = assignment;
  // No reading costs less than one in which every spot has its favourite, which spares most spots a search.
  const misfit = misfitOf(problem, assignment);
  // The worse the cards fit one deck, the less the namer knows this deck, and the less its costs are worth.
  const margin = MARGIN * (1 + misfit / spots.length);
  return spots.map((spot, index) => {
    const choices = [cards[index]];
    const nextBest = () =>
      [...DECK, null]
        .filter((card) => !choices.includes(card))
        .sort((a, b) => costOf(spot, a) - costOf(spot, b))[0];
    while (choices.length < MOST_CHOICES && regretOf(spot, nextBest()) < margin + misfit) {
      const other = assignNear({ ...problem, spots: spots.with(index, without(spot, choices)) }, heights);
      if (other.cost > cost + margin) break;
      choices.push(other.cards[index]);
    }
    const isForced = spot.kind === 'column' && regretOf(spot, cards[index]) > FORCED;
    return choices.length === 1 && isForced ? [...choices, nextBest()] : choices;
  });
}
