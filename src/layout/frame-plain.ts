import { FIRST_CELL, FIRST_HOME, type Pile } from '../engine/pile';
import type { Rules } from '../engine/rules';
import { cardIn, type Frame, type Viewport } from './frame';
import { landscapeFrame, largeLandscapeFrame, railsBeside } from './frame-landscape';
import { portraitFrame } from './frame-portrait';
import { tinyFrame } from './frame-tiny';
import { wideFrame } from './frame-wide';
import { overlap, type Rect, rect, rightOf, snap } from './geometry';

const NARROWEST_WIDE = 840;
const LOWEST_WIDE = 560;
/** A desktop window at 400% zoom is smaller than this both ways. The style sheets have the same test. */
const TINY = { width: 540, height: 300 };

export const isTiny = ({ width, height, isTouch }: Viewport): boolean =>
  width < TINY.width && height < TINY.height && !isTouch;

export interface Build {
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
  readonly liesLow?: boolean;
}

/** The table and its buttons, in the whole window. */
export function plainFrame(viewport: Viewport, build: Build, rules: Rules): Frame {
  const plain = rightHandedFrame(viewport, build, rules);
  const frame = build.leftHanded ? mirrored(plain) : plain;
  const slots = frame.slots.map(({ x, y }) => ({ x: snap(x, viewport.ratio), y: snap(y, viewport.ratio) }));
  return { ...frame, slots };
}

function rightHandedFrame(viewport: Viewport, { largeCards, liesLow = false }: Build, rules: Rules): Frame {
  const { width, height } = viewport.safe;
  if (isTiny(viewport)) return tinyFrame(viewport, rules);
  if (width >= NARROWEST_WIDE && height >= LOWEST_WIDE && width > height)
    return wideFrame(viewport, rules, largeCards);
  const isOnItsSide = width > height * 1.35 && width >= 480;
  if (!isOnItsSide) return portraitFrame(viewport, rules, largeCards, liesLow);
  return largeCards ? largeLandscapeFrame(viewport, rules) : landscapeFrame(viewport, rules);
}

/** The cells and foundations change sides, and Undo comes under the left thumb. Each row of piles keeps its order. */
function mirrored(frame: Frame): Frame {
  const {
    slots,
    viewport: { safe },
    overflow,
    ornaments,
    tools,
  } = frame;
  const flip = <Box extends Rect>(box: Box, beyond = 0): Box => ({
    ...box,
    x: safe.x + rightOf(safe) + beyond - rightOf(box),
  });
  const shifted = (first: Pile, end?: Pile) => {
    const points = slots.slice(first, end);
    const across = points.map(({ x }) => x);
    const span = rect(
      Math.min(...across),
      0,
      Math.max(...across) - Math.min(...across) + cardIn(frame, first).width,
      0,
    );
    return points.map(({ x, y }) => ({ x: x + flip(span, overflow).x - span.x, y }));
  };
  const flipped = Object.fromEntries(
    Object.entries(tools).map(([name, box]) => [name, flip(box)]),
  ) as Frame['tools'];
  const field = flip(frame.field);
  const [rail] = frame.rails;
  return {
    ...frame,
    field,
    lamp: Object.values(flipped).some((box) => overlap(box, frame.lamp) > 0) ? flip(frame.lamp) : frame.lamp,
    slots: [...shifted(0, FIRST_CELL), ...shifted(FIRST_CELL, FIRST_HOME), ...shifted(FIRST_HOME)],
    rails: rail.side === 'left' ? railsBeside(field, frame.viewport, rail.isSolid) : frame.rails,
    ornaments: ornaments.map((each) => flip(each, overflow)),
    // Side by side, Undo stays to the left of Redo.
    tools: tools.undo.y === tools.redo.y ? { ...flipped, undo: flipped.redo, redo: flipped.undo } : flipped,
  };
}
