import type { Rules } from '../engine/rules';
import type { Frame, Viewport } from './frame';
import type { Build } from './frame-plain';
import { isTiny, plainFrame } from './frame-plain';
import { bottomOf, centreOf, type Rect, rect } from './geometry';

export interface BannerSize {
  readonly height: number;
  /** Above it, and at each side. */
  readonly margin: number;
  readonly widest: number;
  /** The bar grows to lie beneath it. */
  readonly isOnBar?: boolean;
}

/** Of a banner with words in it. A low window gets one line. */
export function wordsBanner(viewport: Viewport): BannerSize {
  const { width, height } = viewport.safe;
  const widest = width > height ? 640 : 560;
  if (isTiny(viewport)) return { height: 24, margin: 1, widest };
  if (height < 700) return { height: 44, margin: 4, widest };
  return width > height ? { height: 56, margin: 7, widest } : { height: 70, margin: 10, widest };
}

const barOf = ({ rails }: Frame) => rails.find(({ side }) => side === 'top');

/** The usual table, with a banner between it and the bar. Without a bar, the banner stands over the columns. */
export function bannerFrame(viewport: Viewport, build: Build, rules: Rules, size: BannerSize): Frame {
  const { safe } = viewport;
  const { height, margin, widest, isOnBar } = size;
  const space = height + margin;
  const lowered = plainFrame(
    { ...viewport, safe: { ...safe, y: safe.y + space, height: safe.height - space } },
    build,
    rules,
  );
  const bar = barOf(lowered);
  if (!bar) {
    const frame = plainFrame(
      { ...viewport, safe: barOf(plainFrame(viewport, build, rules)) ? lowered.viewport.safe : safe },
      build,
      rules,
    );
    const { field, slots } = frame;
    return {
      ...frame,
      viewport,
      banner: rect(field.x + 6, field.y, field.width - 12, height),
      field: { ...field, y: field.y + space, height: field.height - space },
      slots: slots.map(({ x, y }) => ({
        x,
        y: y <= field.y + 1 ? y + space : y + (build.largeCards ? space : 0),
      })),
    };
  }
  const raised = <Box extends Rect>(box: Box): Box =>
    box.y < bottomOf(bar) ? { ...box, y: box.y - space } : box;
  const width = Math.min(safe.width - 2 * margin, widest);
  return {
    ...lowered,
    viewport,
    banner: rect(centreOf(safe).x - width / 2, bottomOf(bar) - height, width, height),
    rails: lowered.rails.map((rail) =>
      rail === bar && !isOnBar ? { ...bar, height: bar.height - space } : rail,
    ),
    plate: raised(lowered.plate),
    lamp: raised(lowered.lamp),
    tools: Object.fromEntries(
      Object.entries(lowered.tools).map(([name, buttonBox]) => [name, raised(buttonBox)]),
    ) as Frame['tools'],
  };
}
