import type { Pile } from '../engine/pile';
import { centreOf, distance, overlap, type Rect } from '../layout/geometry';
import type { PileBox } from '../layout/layout';
import { aimedPile, type LetGo } from './aim';
import { dropTarget, isAmong, type Tabletop } from './drop';
import { isThrow, speedOf } from './velocity';

/** Further than this, in card widths and in pixels alike, a card has been carried and not flicked. */
const CARRIED = { widths: 2, pixels: 130 };
/** In pixels a millisecond. A carried card that is slower than this is being put down. */
const PUTTING_DOWN = 1;
/** A throw that aims at nothing slides for this long. */
const SLIDE_MS = 120;

/** Whether a released card was thrown, and not put down. */
export function isThrown(table: Tabletop, letGo: LetGo): boolean {
  const { held, from, legal, velocity } = letGo;
  const under = dropTarget(table, held, from, legal);
  const pile = table.layout.piles.find((each) => each.pile === under && each.pile !== from);
  return isThrow(velocity) && !(pile && hasArrived(pile, letGo));
}

/** The pile that a released card was meant for, which may refuse it. With none, it goes back. */
export function landingPile(table: Tabletop, letGo: LetGo): Pile | undefined {
  const { held, from, legal, velocity } = letGo;
  if (!isThrown(table, letGo)) return dropTarget(table, held, from, legal);
  const rest = { ...held, x: held.x + velocity.x * SLIDE_MS, y: held.y + velocity.y * SLIDE_MS };
  const slidTo = dropTarget(table, rest, from, legal);
  return (
    aimedPile(table.layout, letGo) ?? (slidTo !== undefined && isAmong(slidTo, legal) ? slidTo : undefined)
  );
}

/** Whether a card that was still moving had reached the pile under it, and was not just passing over. */
function hasArrived(pile: PileBox, { held, at, start, velocity, isMouse, legal }: LetGo): boolean {
  // A hand on a mouse seldom stops before it lets go.
  if (isMouse) return overlap(pile.box, held) > 0 || isAmong(pile.pile, legal);
  if (distance(start, at) < Math.max(CARRIED.pixels, CARRIED.widths * held.width)) return false;
  const isOn = (box: Rect) =>
    [at, centreOf(held)].some((point) => distance(point, centreOf(box)) < held.width * 0.6);
  return speedOf(velocity) < PUTTING_DOWN || isOn(pile.top) || isOn(pile.box);
}
