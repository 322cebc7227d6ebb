// A deck may give its suits any colours and shapes, but it keeps to them. So each card is compared with the others.

import { type Card, SUITS, type Suit, suitOf } from '../engine/card';
import type { Sighting } from './namer';
import type { Picture } from './picture';
import { differences, findMark } from './suit-mark';
import { chanceOf, costsOf, mean, median, sum } from './sums';

/** How much the namer's own sense of likeness counts, beside its reading of the suit. */
const LOOK_WEIGHT = 0.5;
/** The most that a matching mark can count, and how much it does for each time that it is e times closer than another suit's. */
const MOST_FOR_MARK = 6;
const MARK_WEIGHT = 4;
/** No two marks are quite alike, after they have been scaled. */
const GRAIN = 0.01;
/** A card is an example of its suit if the namer gives that suit a lower cost than this. */
const EXAMPLE_COST = 0.25;
const FEWEST_EXAMPLES = 10;
const FEWEST_OF_SUIT = 3;
const LEAST_LEAD = 0.4;

/** The chance that two cards have one suit, as training/namer.py teaches it. */
const chanceOfKin = (a: Sighting, b: Sighting): number =>
  chanceOf(4 - sum(a.look.map((value, index) => (value - b.look[index]) ** 2)));

/** For each sighting, a score for each suit. The look is good at colours. */
function byLook(sightings: readonly Sighting[], suits: readonly (Suit | null)[]): number[][] {
  return sightings.map((sighting, index) =>
    SUITS.map((suit) => {
      const kin = sightings.filter((_, other) => other !== index && suits[other] === suit);
      const alike = kin.length > 1 ? Math.log(mean(kin.map((other) => chanceOfKin(sighting, other)))) : -1;
      return LOOK_WEIGHT * alike;
    }),
  );
}

/**
 * The same from the picture's own pixels, which tell a small club from a small spade where the namer cannot. A
 * mark counts for a suit only if it is as close to one of that suit as those are to each other.
 */
function byMark(
  picture: Picture,
  sightings: readonly Sighting[],
  suits: readonly (Suit | null)[],
): number[][] {
  const examples = suits.flatMap((suit, index) =>
    suit !== null && sightings[index].suitCosts[suit] < EXAMPLE_COST ? [{ index, suit }] : [],
  );
  const areas = sightings.map(({ area }) => area);
  if (examples.length < FEWEST_EXAMPLES) return sightings.map(() => SUITS.map(() => 0));
  const mark = findMark(
    picture,
    examples.map(({ index }) => areas[index]),
    examples.map(({ suit }) => suit),
  );
  const nearest = differences(picture, areas, mark).map((row) =>
    SUITS.map((suit) =>
      Math.log(
        GRAIN + Math.min(...examples.filter((each) => each.suit === suit).map(({ index }) => row[index])),
      ),
    ),
  );
  const toOthers = (index: number, suit: Suit) => Math.min(...nearest[index].toSpliced(suit, 1));
  const usual = SUITS.map((suit) => {
    const kin = examples.filter((each) => each.suit === suit).map(({ index }) => index);
    if (kin.length < FEWEST_OF_SUIT) return undefined;
    const lead = median(kin.map((index) => toOthers(index, suit) - nearest[index][suit]));
    return { lead, toOthers: median(kin.map((index) => toOthers(index, suit))) };
  });
  return nearest.map((own, index) =>
    usual.map((ofSuit, suit) => {
      // Where the examples of a suit are hardly more like each other than like another's, the mark is hidden.
      if (!ofSuit || !(ofSuit.lead > LEAST_LEAD)) return 0;
      const lead = Math.min(ofSuit.toOthers, toOthers(index, suit)) - own[suit];
      return Math.max(0, Math.min(MOST_FOR_MARK, MARK_WEIGHT * lead));
    }),
  );
}

/** `cards` is a first reading of the sightings. */
export function withLikeness(
  picture: Picture,
  sightings: readonly Sighting[],
  cards: readonly (Card | null)[],
): Sighting[] {
  const suits = cards.map((card) => (card === null ? null : suitOf(card)));
  const looks = byLook(sightings, suits);
  const marks = byMark(picture, sightings, suits);
  return sightings.map((sighting, index) => ({
    ...sighting,
    suitCosts: costsOf(
      SUITS.map((suit) => looks[index][suit] + marks[index][suit] - sighting.suitCosts[suit]),
    ),
  }));
}
