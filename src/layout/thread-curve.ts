import type { Move } from '../engine/move';
import { isColumn } from '../engine/pile';
import type { Frame } from './frame';
import { bottomOf, contains, distance, grown, type Point, type Rect, rect, rightOf } from './geometry';
import type { Layout } from './layout';

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const along = (axis: 'x' | 'y') =>
    u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return { x: along('x'), y: along('y') };
}

const SAMPLES = 48;
const samplesOf = (curve: Curve): Point[] =>
  Array.from({ length: SAMPLES + 1 }, (_, step) => pointOn(curve, step / SAMPLES));

export const lengthOfCurve = (curve: Curve): number =>
  samplesOf(curve).reduce((sum, point, index, all) => sum + distance(point, all[Math.max(index - 1, 0)]), 0);

/** The rank and the suit in each card's top corners. */
function indexBoxes({ goals }: Layout, { card }: Frame): Rect[] {
  const width = Math.min(card.width * 0.38, card.rank * 1.7);
  const height = card.inset + card.rank;
  return goals
    .flatMap(({ x, y }) => [rect(x, y, width, height), rect(x + card.width - width, y, width, height)])
    .map((box) => grown(box, 2));
}

const countCrossed = (points: readonly Point[], boxes: readonly Rect[]): number =>
  boxes.filter((box) => points.some((point) => contains(box, point))).length;

export const indicesCrossed = (curve: Curve, layout: Layout, frame: Frame): number =>
  countCrossed(samplesOf(curve), indexBoxes(layout, frame));

/** What can be seen of a move's card, and of the place where it goes. */
export interface Ends {
  readonly from: Rect;
  readonly to: Rect;
}

export const endsOf = (move: Move, layout: Layout): Ends => ({
  from: layout.goals[move.card].visible,
  to: (layout.piles.find(({ pile }) => pile === move.to) ?? layout.piles[0]).top,
});

/**
 * The thread of a hint: of several arcs from the card to its destination, the one that hides the least.
 * In a plan it `hangs` over the bare felt where it can, and keeps clear of the `others`.
 */
export function threadOf(
  move: Move,
  layout: Layout,
  frame: Frame,
  { from, to }: Ends = endsOf(move, layout),
  hangs?: { readonly others: readonly Curve[]; readonly hidden?: Rect },
): Curve {
  const { card, field, slots } = frame;
  const inPicture = (box: Rect): Point => ({
    x: box.x + box.width / 2,
    y: box.y + Math.min(box.height * 0.6, card.strip + (card.height - card.strip) * 0.17),
  });
  const start = inPicture(from);
  const end = inPicture({ ...to, height: Math.min(to.height, bottomOf(field) - to.y) });
  const ceiling = Math.min(...slots.map(({ y }) => y));
  const table = rect(
    0,
    ceiling + 2,
    (frame.panel ? rightOf(field) : frame.viewport.width) + frame.overflow,
    bottomOf(field) - ceiling - 4,
  );
  const across = end.x - start.x;
  // Between piles that stand one above the other, an arc would fold back on itself.
  if (Math.abs(across) < card.width / 2) {
    const between = (share: number) => ({
      x: start.x + card.width * 0.06,
      y: start.y + (end.y - start.y) * share,
    });
    return [start, between(1 / 3), between(2 / 3), end];
  }
  const high = Math.min(start.y, end.y);
  const low = Math.max(start.y, end.y);
  const levels = [
    ...[0.45, 0.9, 1.5, 2.2].map((rise) => high - rise * card.height),
    ...(hangs ? [0.5, 0.8, 1.1, 1.4, 1.8, 2.3, 3] : [0.8, 1.4, 2.2]).map((dip) => low + dip * card.height),
  ];
  const pulls = isColumn(move.from) ? [0, -0.05, -0.09] : [0, 0.25];
  const curves = levels.flatMap((y) =>
    pulls.flatMap((pull) =>
      [0, 0.3, 0.75].map(
        (lean): Curve => [start, { x: start.x + across * pull, y }, { x: end.x - across * lean, y }, end],
      ),
    ),
  );
  const indices = indexBoxes(layout, frame);
  const taken =
    hangs?.others.flatMap(samplesOf).map((point) => grown({ ...point, width: 0, height: 0 }, 7)) ?? [];
  const flaws = (curve: Curve) => {
    const points = samplesOf(curve);
    return (
      countCrossed(points, indices) +
      countCrossed(points, taken) * 0.15 +
      points.filter((point) => !contains(table, point)).length * 2 +
      points.filter((point) => hangs?.hidden && contains(grown(hangs.hidden, 8), point)).length * 0.5 +
      lengthOfCurve(curve) / card.height / (hangs ? 4 : 2) +
      (curve[1].y > low === !hangs ? 0.6 : 0)
    );
  };
  return curves.map((curve) => ({ curve, flaws: flaws(curve) })).sort((a, b) => a.flaws - b.flaws)[0].curve;
}
