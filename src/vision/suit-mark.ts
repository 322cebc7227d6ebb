// Finds where a deck prints its suit, and how much that mark differs between each two of its cards.

import { SUITS, type Suit } from '../engine/card';
import { type Area, type Picture, resample } from './picture';
import { best, mean, sum, upTo } from './sums';

/** The top of a card is searched on a grid of so many points. */
const ACROSS = 60;
const DOWN = 33;
/** A point belongs to the mark if it follows the suit at least this share as closely as the best point does. */
const WITHIN_MARK = 0.5;
/** In card widths. */
const BORDER = 0.017;
const LEAST_SIDE = 0.1;
const SLIP = 0.022;
/** Marks are compared at this size, and each may slip by up to so many of these pixels. */
const SIDE = 20;
const MOST_SLIP = 4;

/** For each point, the share of its change from card to card that the suit explains. */
function closeness(tops: readonly Float32Array[], suits: readonly Suit[]): number[] {
  const groups = SUITS.map((suit) => tops.filter((_, index) => suits[index] === suit));
  const spread = (group: readonly Float32Array[], at: number) => {
    const middle = mean(group.map((top) => top[at]));
    return sum(group.map((top) => (top[at] - middle) ** 2));
  };
  return upTo(ACROSS * DOWN).map((point) => {
    const colours = upTo(3).map((colour) => 3 * point + colour);
    const whole = sum(colours.map((at) => spread(tops, at)));
    const within = sum(colours.flatMap((at) => groups.map((group) => spread(group, at))));
    // Bare paper hardly changes at all, and that little may follow anything.
    return (whole - within) / (whole + 0.1 * tops.length);
  });
}

/** In card widths from a card's corner. It is the patch in which nearly all that changes follows the suit. */
export function findMark(picture: Picture, cards: readonly Area[], suits: readonly Suit[]): Area {
  const tops = cards.map(
    (card) => resample(picture, { ...card, height: (card.width * DOWN) / ACROSS }, ACROSS, DOWN).values,
  );
  const shares = closeness(tops, suits);
  const around = (point: number) => [point - 1, point + 1, point - ACROSS, point + ACROSS];
  const heart =
    best(upTo(shares.length), (point) => sum([point, ...around(point)].map((each) => shares[each] ?? 0))) ??
    0;
  const patch = new Set([heart]);
  for (const point of patch)
    for (const next of around(point)) if (shares[next] > WITHIN_MARK * shares[heart]) patch.add(next);
  const span = (places: number[]) => {
    const length = (Math.max(...places) + 1 - Math.min(...places)) / ACROSS + 2 * BORDER;
    const side = Math.max(LEAST_SIDE, length);
    return { start: Math.min(...places) / ACROSS - BORDER - (side - length) / 2, side };
  };
  const across = span([...patch].map((point) => point % ACROSS));
  const down = span([...patch].map((point) => Math.floor(point / ACROSS)));
  return { x: across.start, y: down.start, width: across.side, height: down.side };
}

/** The mark's ink at each slip, scaled so that neither its colour nor a veil over the card matters. The first has no slip. */
function inkOf(picture: Picture, card: Area, mark: Area): Float32Array[] {
  const slip = Math.min(MOST_SLIP, Math.ceil((SLIP * SIDE) / Math.min(mark.width, mark.height)));
  const side = SIDE + 2 * slip;
  const area = {
    x: card.x + (mark.x - (mark.width * slip) / SIDE) * card.width,
    y: card.y + (mark.y - (mark.height * slip) / SIDE) * card.width,
    width: (mark.width * card.width * side) / SIDE,
    height: (mark.height * card.width * side) / SIDE,
  };
  const { values } = resample(picture, area, side, side);
  const ink = upTo(side * side).map((point) => Math.min(...values.subarray(3 * point, 3 * point + 3)));
  const slips = upTo(2 * slip + 1).sort((a, b) => Math.abs(a - slip) - Math.abs(b - slip));
  return slips.flatMap((down) =>
    slips.map((across) => {
      const part = new Float32Array(SIDE * SIDE).map(
        (_, at) => ink[(down + Math.floor(at / SIDE)) * side + across + (at % SIDE)],
      );
      const middle = part.reduce((total, value) => total + value) / part.length;
      const size = Math.sqrt(part.reduce((total, value) => total + (value - middle) ** 2, 1));
      return part.map((value) => (value - middle) / size);
    }),
  );
}

function distance(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
}

/** For each two cards, how much their marks differ where they fit best. */
export function differences(picture: Picture, cards: readonly Area[], mark: Area): number[][] {
  const inks = cards.map((card) => inkOf(picture, card, mark));
  const below = inks.map(([ink], index) =>
    inks.slice(0, index).map((slipped) => Math.min(...slipped.map((other) => distance(ink, other)))),
  );
  return below.map((row, index) => [
    ...row,
    Number.POSITIVE_INFINITY,
    ...below.slice(index + 1).map((later) => later[index]),
  ]);
}
