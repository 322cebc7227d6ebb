import { isHome, type Pile } from '../engine/pile';
import { overlap, type Rect } from '../layout/geometry';
import type { Layout, PileBox } from '../layout/layout';

/** A column also catches a card that is let go a little below its end. */
const catchment = ({ box, top }: PileBox): Rect => ({
  ...box,
  height: box.height + (box.y < top.y ? top.height / 4 : 0),
});

/** The four foundations act as one target. */
export const isAmong = (pile: Pile, piles: readonly Pile[]): boolean =>
  piles.some((other) => other === pile || (isHome(other) && isHome(pile)));

/**
 * The pile that a card lands on when it is let go at `held`: the legal one that it overlaps most, or its
 * own if it overlaps that more. Failing both, an illegal pile under it, so that the refusal can say why.
 */
export function dropTarget(layout: Layout, held: Rect, from: Pile, legal: readonly Pile[]): Pile | undefined {
  const touched = layout.piles
    .map((pile) => ({ pile: pile.pile, area: overlap(catchment(pile), held) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ pile }) => pile);
  return touched[0] === from ? from : (touched.find((pile) => isAmong(pile, legal)) ?? touched[0]);
}
