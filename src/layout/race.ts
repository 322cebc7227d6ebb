import type { Lane } from '../contract/table-view';
import type { Frame, Viewport } from './frame';
import type { BannerSize } from './frame-banner';
import { type Rect, rect, snap } from './geometry';

/** The height of a lane, where they lie one above the other, and of the row where they lie side by side. */
const STACKED = 20;
const ROW = 26;
/** A lower window has no height to spare for more than one row. */
const LOWEST_STACKED = 700;
const NAME = 76;
const FIGURE = 68;
const BAR = 10;
const GAP = 14;

const isStacked = ({ safe }: Viewport): boolean => safe.height >= LOWEST_STACKED && safe.height > safe.width;

export function raceBanner(viewport: Viewport, lanes: number): BannerSize {
  const size = isStacked(viewport)
    ? { height: lanes * STACKED + 2, widest: 460 }
    : { height: ROW, widest: lanes * 260 };
  return { ...size, margin: 0, isOnBar: true };
}

export interface LaneBox extends Lane {
  /** The place of the name and the figure. */
  readonly text: Rect;
  /** Set where the bar lies between the two, and not beneath them. */
  readonly nameWidth?: number;
  readonly bar: Rect;
}

export function lanesOf(race: readonly Lane[] | undefined, { banner, viewport }: Frame): LaneBox[] {
  if (!race || !banner) return [];
  const left = banner.x + GAP / 2 + 3;
  const whole = banner.width - GAP - 6;
  const barAt = (x: number, y: number, width: number) =>
    rect(snap(x, viewport.ratio), snap(y, viewport.ratio), Math.floor(width), BAR);
  return race.map((lane, index) => {
    if (isStacked(viewport)) {
      const text = rect(left, banner.y + index * STACKED - 1, whole, STACKED);
      const bar = barAt(left + NAME, text.y + (STACKED - BAR) / 2, whole - NAME - FIGURE);
      return { ...lane, text, nameWidth: NAME - 4, bar };
    }
    const width = (whole + GAP) / race.length - GAP;
    const text = rect(left + index * (width + GAP), banner.y, width, ROW - BAR - 2);
    return { ...lane, text, bar: barAt(text.x, text.y + text.height, width) };
  });
}
