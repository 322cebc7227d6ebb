// A strip is a pile cut out of a picture, and scaled so that cards have one width in every program.

import { type Picture, type Planes, resample } from './picture';

export const STRIP_WIDTH = 80;
export const STRIP_CARD_WIDTH = 72;
/** A card is looked for this far beneath the top of its rank, in card widths. Many decks draw no upper edge. */
export const ANCHOR = 0.06;

/** Where a strip begins, in the picture's pixels. */
export interface StripPlace {
  readonly centre: number;
  readonly top: number;
  readonly cardWidth: number;
}

export function cutStrip(picture: Picture, { centre, top, cardWidth }: StripPlace, height: number): Planes {
  const scale = cardWidth / STRIP_CARD_WIDTH;
  const width = STRIP_WIDTH * scale;
  const area = { x: centre - width / 2, y: top, width, height: height * scale };
  return resample(picture, area, STRIP_WIDTH, height);
}
