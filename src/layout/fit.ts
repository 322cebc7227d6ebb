import { FIRST_CELL, FIRST_HOME } from '../engine/pile';
import type { Frame, Ornament, Seat, Viewport } from './frame';
import { landscapeFrame, largeLandscapeFrame } from './frame-landscape';
import { portraitFrame } from './frame-portrait';
import { tinyFrame } from './frame-tiny';
import { wideFrame } from './frame-wide';
import { rightOf, snap } from './geometry';

const NARROWEST_WIDE = 840;
const LOWEST_WIDE = 560;
/** No phone is lower than this, but a desktop window at 400% zoom is. */
const LOWEST_PHONE = 300;

const isTiny = ({ height }: Viewport): boolean => height < LOWEST_PHONE;

export interface Build {
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
}

/** The frame that suits a window and a player. */
export function fit(
  viewport: Viewport,
  { largeCards, leftHanded }: Build = { largeCards: false, leftHanded: false },
): Frame {
  const { width, height } = viewport.safe;
  const isWide = width >= NARROWEST_WIDE && height >= LOWEST_WIDE && width > height;
  const isOnItsSide = width > height * 1.35 && width >= 480;
  const sideways = largeCards ? largeLandscapeFrame : landscapeFrame;
  const usual = isWide ? wideFrame : isOnItsSide ? sideways : portraitFrame;
  const plain = isTiny(viewport) ? tinyFrame(viewport) : usual(viewport, largeCards);
  const frame = leftHanded ? mirrored(plain) : plain;
  const slots = frame.slots.map(({ x, y }) => ({ x: snap(x, viewport.ratio), y: snap(y, viewport.ratio) }));
  return { ...frame, slots };
}

const SWAPPED: Partial<Record<Ornament['kind'], Ornament['kind']>> = {
  cells: 'foundations',
  foundations: 'cells',
};

/** The cells and foundations change sides, and Undo comes under the left thumb. */
function mirrored(frame: Frame): Frame {
  const { slots, viewport, ornaments, tools } = frame;
  const flip = (seat: Seat): Seat => ({
    ...seat,
    x: viewport.safe.x + rightOf(viewport.safe) - rightOf(seat),
  });
  const flipped = Object.fromEntries(
    Object.entries(tools).map(([name, seat]) => [name, flip(seat)]),
  ) as Frame['tools'];
  return {
    ...frame,
    slots: [
      ...slots.slice(0, FIRST_CELL),
      ...slots.slice(FIRST_HOME),
      ...slots.slice(FIRST_CELL, FIRST_HOME),
    ],
    ornaments: ornaments.map((each) => ({ ...each, kind: SWAPPED[each.kind] ?? each.kind })),
    // Side by side, Undo stays to the left of Redo.
    tools: tools.undo.y === tools.redo.y ? { ...flipped, undo: flipped.redo, redo: flipped.undo } : flipped,
  };
}

/** The table gives up the foot of the window to the review's panel. */
export function viewportForReview(viewport: Viewport): Viewport {
  const { safe } = viewport;
  return {
    ...viewport,
    safe: { ...safe, height: safe.height - (isTiny(viewport) ? 58 : safe.height > 500 ? 116 : 84) },
  };
}
