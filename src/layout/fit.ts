import type { Settings } from '../contract/settings';
import { DEFAULT_SETTINGS } from '../contract/settings';
import type { Insets } from '../contract/table-view';
import type { Rules } from '../engine/rules';
import { CLASSIC } from '../engine/rules';
import { jumboSize } from './card-size';
import type { Frame, Viewport } from './frame';
import { bannerFrame, wordsBanner } from './frame-banner';
import { panelFrame } from './frame-panel';
import type { Build } from './frame-plain';
import { plainFrame } from './frame-plain';
import { raceBanner } from './race';

/** The frame that suits a window and a player, around the space that an activity has reserved. */
export function fit(
  viewport: Viewport,
  settings: Build & Pick<Settings, 'face'> = DEFAULT_SETTINGS,
  rules: Rules = CLASSIC,
  insets?: Insets,
): Frame {
  const frame = frameAround(viewport, settings, rules, insets);
  if (settings.face !== 'jumbo') return frame;
  const { card, topCard, field } = frame;
  return {
    ...frame,
    card: jumboSize(card, field.height, insets?.kind === 'panel' ? insets.tallest : undefined),
    topCard: topCard && jumboSize(topCard, field.height),
  };
}

function frameAround(viewport: Viewport, build: Build, rules: Rules, insets?: Insets): Frame {
  switch (insets?.kind) {
    case 'banner':
      return bannerFrame(viewport, build, rules, wordsBanner(viewport));
    case 'race':
      return bannerFrame(viewport, build, rules, raceBanner(viewport, insets.lanes));
    case 'panel':
      return panelFrame(viewport, build, rules, insets.tallest);
    case undefined:
      return plainFrame(viewport, build, rules);
  }
}
