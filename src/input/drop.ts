import { isColumn, isHome, type Pile } from '../engine/pile';
import type { Frame } from '../layout/frame';
import { bottomOf, contains, grown, overlap, type Point, type Rect } from '../layout/geometry';
import type { Hit, Layout, PileBox } from '../layout/layout';

/** A legal pile gets a card that covers it by this share of what it covers of an illegal one. */
const NEAR_MISS = 0.5;

/** The four foundations act as one target. */
export const isAmong = (pile: Pile, piles: readonly Pile[]): boolean =>
  piles.some((other) => other === pile || (isHome(other) && isHome(pile)));

/** A column takes a card anywhere in its lane, down to the table's edge. */
const laneOf = ({ pile, box }: PileBox, { field }: Frame): Rect =>
  isColumn(pile) ? { ...box, height: bottomOf(field) - box.y } : box;

/** The column in whose lane a point lies. Neighbours share the gap between them. */
export function laneAt({ layout, frame }: Tabletop, point: Point): Hit | undefined {
  const gap = frame.slots[1].x - frame.slots[0].x - frame.card.width;
  const found = layout.piles.find(
    (each) => isColumn(each.pile) && contains(grown(laneOf(each, frame), gap / 2, 0), point),
  );
  return found && { pile: found.pile };
}

/** The pile that a card is meant for when it is let go at `held`, be that legal or not. */
export function dropTarget(
  { layout, frame }: Tabletop,
  held: Rect,
  from: Pile,
  legal: readonly Pile[],
): Pile | undefined {
  const touched = layout.piles
    .map((each) => ({ pile: each.pile, area: overlap(laneOf(each, frame), held) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const [meant] = touched;
  if (!meant || meant.pile === from) return meant?.pile;
  return (touched.find(({ pile, area }) => isAmong(pile, legal) && area >= meant.area * NEAR_MISS) ?? meant)
    .pile;
}

export interface Tabletop {
  readonly layout: Layout;
  readonly frame: Frame;
}
