import type { FaceSize } from '../art/face';
import type { Picture } from '../art/picture';
import { html } from './dom';

/** A card as the sheets show it. */
export const SHEET_CARD: FaceSize = {
  width: 74,
  height: 104,
  corner: 6,
  rank: 16,
  inset: 5,
  strip: 28,
  isFull: false,
};

/** One of the game's own pictures, as an element that is only for the eye. */
export function canvasOf({ width, height, paint }: Picture): HTMLCanvasElement {
  const ratio = Math.max(2, devicePixelRatio);
  const canvas = html('canvas', {
    width: Math.round(width * ratio),
    height: Math.round(height * ratio),
    'aria-hidden': 'true',
  });
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  brush?.scale(ratio, ratio);
  if (brush) paint(brush);
  return canvas;
}
