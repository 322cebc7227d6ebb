import type { Frame } from './frame';
import { clamp, type Rect, rightOf, snap } from './geometry';

/** How long a swipe's speed carries the table on, in milliseconds. */
const COAST_MS = 280;
const EDGE = 48;
/** So near the edge, the table slides on even past a pile that would take the card. */
const BRINK = 12;
/** In pixels a second, at the very edge. */
const EDGE_SPEED = 700;

/** The nearest pan that shows no more than the table. */
export const panWithin = (frame: Frame, pan: number): number =>
  snap(clamp(pan, 0, frame.overflow), frame.viewport.ratio);

export const panAfterSwipe = (frame: Frame, pan: number, speed: number): number =>
  panWithin(frame, pan - speed * COAST_MS);

/** The least change of pan that brings these boxes into view. The last one has its way. */
export const panToShow = (frame: Frame, pan: number, boxes: readonly Rect[]): number =>
  panWithin(
    frame,
    boxes.reduce(
      (now, box) => clamp(now, rightOf(box) + 8 - rightOf(frame.field), box.x - 8 - frame.field.x),
      pan,
    ),
  );

/** How fast the table slides while a card is held at `x` on the screen. It waits under a card that is over its target. */
export function edgeSpeed({ field }: Frame, x: number, isOverTarget: boolean): number {
  if (isOverTarget && x > field.x + BRINK && x < rightOf(field) - BRINK) return 0;
  const past = Math.min(x - field.x - EDGE, 0) + Math.max(x - rightOf(field) + EDGE, 0);
  return clamp(past / EDGE, -1, 1) * EDGE_SPEED;
}
