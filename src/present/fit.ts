import type { Frame, Viewport } from './frame';
import { landscapeFrame } from './frame-landscape';
import { portraitFrame } from './frame-portrait';
import { wideFrame } from './frame-wide';
import { snap } from './geometry';

const NARROWEST_WIDE = 840;
const LOWEST_WIDE = 560;

/** The frame that suits a window. */
export function fit(viewport: Viewport): Frame {
  const { width, height } = viewport.safe;
  const isWide = width >= NARROWEST_WIDE && height >= LOWEST_WIDE && width > height;
  const isOnItsSide = width > height * 1.35 && width >= 480;
  const frame = (isWide ? wideFrame : isOnItsSide ? landscapeFrame : portraitFrame)(viewport);
  const slots = frame.slots.map(({ x, y }) => ({ x: snap(x, viewport.ratio), y: snap(y, viewport.ratio) }));
  return { ...frame, slots };
}
