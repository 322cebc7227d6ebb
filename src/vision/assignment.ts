// The best reading of a whole deck. Each card is seen at most once, and those that are not seen are at home.

import munkres from 'munkres';
import { type Card, cardOf, DECK, KING, rankOf, SUITS, suitOf } from '../engine/card';
import { best, sum, upTo } from './sums';

/** `either` is a cell or a foundation. */
export type SpotKind = 'column' | 'cell' | 'foundation' | 'either';

/** A place that may hold a card, with what each answer would cost. */
export interface Spot {
  readonly kind: SpotKind;
  /** Indexed by card. */
  readonly costs: readonly number[];
  readonly emptyCost: number;
}

export interface Problem {
  readonly spots: readonly Spot[];
  /** The cost of a card that is neither seen nor home, and of a foundation whose top card is not seen. */
  readonly hiddenCost: number;
  readonly hiddenTopCost: number;
}

export interface Assignment {
  /** For each spot. */
  readonly cards: readonly (Card | null)[];
  /** The highest rank at home, for each suit. */
  readonly heights: readonly number[];
  readonly cost: number;
}

export const FORBIDDEN = 1000;

/** What the spot's own favourite costs, whatever the others hold. */
export const leastCostOf = ({ costs, emptyCost }: Spot): number => Math.min(...costs, emptyCost);

/** What it costs to make one deck of the spots, beyond giving each its favourite. */
export const misfitOf = ({ spots }: Problem, { cost }: Assignment): number =>
  cost - sum(spots.map(leastCostOf));

export const isAtHome = (heights: readonly number[], card: Card): boolean =>
  rankOf(card) <= heights[suitOf(card)];

const mayHold = (kind: SpotKind, isHome: boolean): boolean =>
  kind === 'either' || isHome === (kind === 'foundation');

/** The cheapest way to place the cards, given how many of each suit are at home. */
function assignAbove({ spots, hiddenCost, hiddenTopCost }: Problem, heights: readonly number[]): Assignment {
  const inSight = DECK.filter((card) => rankOf(card) >= heights[suitOf(card)]);
  const unseenCosts = inSight.map((card) => (isAtHome(heights, card) ? hiddenTopCost : hiddenCost));
  // What a pairing saves, against a card that is unseen and a spot that is empty. One that saves nothing is not made.
  const changes = inSight.map((card, row) =>
    spots.map(({ kind, costs, emptyCost }) =>
      mayHold(kind, isAtHome(heights, card)) ? Math.min(0, costs[card] - emptyCost - unseenCosts[row]) : 0,
    ),
  );
  const pairs = munkres(changes).filter(([row, spot]) => changes[row][spot] < 0);
  const cards = spots.map((): Card | null => null);
  for (const [row, spot] of pairs) cards[spot] = inSight[row];
  const unpaired = sum(unseenCosts) + sum(spots.map(({ emptyCost }) => emptyCost));
  return { cards, heights, cost: unpaired + sum(pairs.map(([row, spot]) => changes[row][spot])) };
}

/** One foundation a card higher or lower, a card moved between two, or two exchanged. */
function heightsNear(heights: readonly number[]): number[][] {
  const stepped = SUITS.flatMap((suit) => [-1, 1].map((step) => heights.with(suit, heights[suit] + step)));
  const traded = SUITS.flatMap((from) =>
    SUITS.filter((to) => to !== from && heights[from] > 0).flatMap((to) => [
      heights.with(from, heights[from] - 1).with(to, heights[to] + 1),
      ...(heights[from] > heights[to] + 1 ? [heights.with(from, heights[to]).with(to, heights[from])] : []),
    ]),
  );
  return [...stepped, ...traded].filter((near) => near.every((height) => height >= 0 && height <= KING));
}

const cheapest = (problem: Problem, all: readonly (readonly number[])[]): Assignment =>
  best(
    all.map((heights) => assignAbove(problem, heights)),
    ({ cost }) => -cost,
  ) as Assignment;

/** The best assignment whose foundations are these, or nearly. */
export const assignNear = (problem: Problem, heights: readonly number[]): Assignment =>
  cheapest(problem, [heights, ...heightsNear(heights)]);

/** For each suit, the height that the fewest cards in the columns contradict. */
function likelyHeights(problem: Problem): number[] {
  const spots = problem.spots.filter(({ kind }) => kind === 'column');
  const { cards } = assignAbove({ ...problem, spots, hiddenCost: 2 }, [0, 0, 0, 0]);
  return SUITS.map((suit) => {
    const agreement = (height: number) =>
      sum(upTo(height).map((below) => (cards.includes(cardOf(below + 1, suit)) ? -1.5 : 1)));
    return best(upTo(KING + 1), agreement) ?? 0;
  });
}

export function assign(problem: Problem): Assignment {
  let assignment = assignAbove(problem, likelyHeights(problem));
  for (;;) {
    const { heights } = assignment;
    const far = SUITS.flatMap((suit) => upTo(KING + 1).map((height) => heights.with(suit, height)));
    const next = cheapest(problem, [heights, ...heightsNear(heights), ...far]);
    if (next.heights === heights) return assignment;
    assignment = next;
  }
}
