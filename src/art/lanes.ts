import type { Brush, Picture } from './picture';
import { fill, shade, stroke } from './picture';
import { faded } from './theme';

interface Size {
  readonly width: number;
  readonly height: number;
}

function traceAlong(brush: Brush, { width, height }: Size, inset = 0): void {
  brush.beginPath();
  brush.moveTo(inset, height / 2);
  brush.lineTo(width - inset, height / 2);
}

/** A hairline to a finishing post. */
export const trackPicture = (size: Size): Picture => ({
  ...size,
  bleed: 0,
  paint(brush) {
    traceAlong(brush, size);
    stroke(brush, faded(brush.theme.inlay, 0.35), 1);
    brush.beginPath();
    brush.rect(size.width - 1, 0, 1, size.height);
    fill(brush, faded(brush.theme.inlay, 0.8));
  },
});

/** A whole lane's length. The first is the player's solid thread, and the ghosts' are dashed. */
export const stridePicture = (size: Size, lane: number): Picture => ({
  ...size,
  bleed: 0,
  paint(brush) {
    const { thread, threadGlow, marked, secondGhost } = brush.theme;
    brush.lineCap = 'round';
    traceAlong(brush, size, 2);
    if (lane === 0) shade(brush, threadGlow, 3);
    else brush.setLineDash([4, 6]);
    stroke(brush, [thread, marked, secondGhost][lane], lane === 0 ? 4 : 3);
  },
});
