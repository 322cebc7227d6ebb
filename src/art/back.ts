import { blankPicture, type FaceSize } from './face';
import { BRASS } from './palette';
import { apart, fill, type Picture, stroke, traceBox, traceCircle } from './picture';
import { paintCrest } from './signs';

const GROUND = '#14503a';
/** Patterns are drawn on a card of this width, and scaled. */
const PATTERN_WIDTH = 74;

export function backPicture(size: FaceSize): Picture {
  const unit = size.width / PATTERN_WIDTH;
  const [x, y] = [size.width / 2, size.height / 2];
  const panel = { ...size, corner: size.corner + 3 * unit };
  return blankPicture(size, (brush) => {
    traceBox(brush, panel, 4 * unit);
    fill(brush, GROUND);
    apart(brush, () => {
      traceBox(brush, panel, 7.5 * unit);
      stroke(brush, BRASS, 0.8 * unit);
      brush.clip();
      brush.transform(unit, 0, 0, unit, x, y);
      brush.beginPath();
      for (let line = -12; line <= 12; line++) {
        for (const lean of [-40, 40]) {
          brush.moveTo(line * 9 - lean, -60);
          brush.lineTo(line * 9 + lean, 60);
        }
      }
      stroke(brush, `${BRASS}90`, 0.55);
    });
    traceCircle(brush, x, y, 17 * unit);
    fill(brush, GROUND);
    paintCrest(brush, x, y, 16 * unit, BRASS);
  });
}
