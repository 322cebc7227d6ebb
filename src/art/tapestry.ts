import { stitchOf, type Tour, wonIn } from '../book/tour';
import { ROOMS } from '../contract/looks';
import { LOST_DEAL } from '../tables/evening';
import { CLASSIC_DEALS } from '../tables/known-deals';
import { type Brush, brushOn, fill, type Picture, stroke, traceCircle } from './picture';
import { paintCrest } from './signs';
import { faded, STITCHES, THEME } from './theme';

/** A block is a thousand tables, in rows of twenty. */
const ACROSS = 20;
const DOWN = 50;
const BLOCKS_ACROSS = 8;
const STITCH_WIDTH = 3;
const STITCH_HEIGHT = 2;
const SEAM = 2;
const WIDTH = 494;
const HEIGHT = 406;
const SHADOW = faded(THEME.shadow, 0.09);

function placeOf(deal: number): { x: number; y: number } {
  const block = Math.floor((deal - 1) / 1000);
  const within = (deal - 1) % 1000;
  return {
    x: (block % BLOCKS_ACROSS) * (ACROSS * STITCH_WIDTH + SEAM) + (within % ACROSS) * STITCH_WIDTH,
    y:
      Math.floor(block / BLOCKS_ACROSS) * (DOWN * STITCH_HEIGHT + SEAM) +
      Math.floor(within / ACROSS) * STITCH_HEIGHT,
  };
}

/** The design that is printed on the linen, as its opacity at each pixel: none, a lattice, or the crest. */
function design(): Uint8ClampedArray {
  const brush = brushOn(
    Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }),
    ROOMS[0],
  );
  const x = WIDTH / 2;
  const y = HEIGHT / 2;
  const ink = THEME.shadow;
  brush.beginPath();
  for (let start = -HEIGHT; start < WIDTH + HEIGHT; start += 46)
    for (const lean of [-0.62, 0.62]) {
      brush.moveTo(start, 0);
      brush.lineTo(start + lean * HEIGHT, HEIGHT);
    }
  stroke(brush, faded(ink, 0.4), 3);
  const corners = [0, WIDTH].flatMap((across) => [0, HEIGHT].map((down) => [across, down]));
  brush.globalCompositeOperation = 'destination-out';
  for (const [across, down, radius] of [[x, y, 168], ...corners.map((corner) => [...corner, 74])]) {
    traceCircle(brush, across, down, radius);
    fill(brush, ink);
  }
  brush.globalCompositeOperation = 'source-over';
  for (const [across, down] of corners)
    for (const [radius, width] of [
      [22, 44],
      [58, 3],
      [70, 6],
    ]) {
      traceCircle(brush, across, down, radius);
      stroke(brush, ink, width);
    }
  for (let bead = 0; bead < 32; bead++) {
    traceCircle(
      brush,
      x + 150 * Math.cos((bead * Math.PI) / 16),
      y + 150 * Math.sin((bead * Math.PI) / 16),
      bead % 2 ? 3 : 5.5,
    );
    fill(brush, ink);
  }
  traceCircle(brush, x, y, 166);
  stroke(brush, ink, 7);
  paintCrest(brush, x, y, 136, ink);
  return brush.getImageData(0, 0, WIDTH, HEIGHT).data;
}

let printed: Uint8ClampedArray | undefined;

/** A stitch for each of the 32,000. */
export function tapestryPicture(tour: Tour): Picture {
  const paint = (brush: Brush) => {
    printed ??= design();
    const knots: number[] = [LOST_DEAL];
    brush.fillStyle = THEME.frame;
    brush.fillRect(0, 0, WIDTH, HEIGHT);
    for (let deal = 1; deal <= CLASSIC_DEALS; deal++) {
      const { x, y } = placeOf(deal);
      const stitch = stitchOf(tour, deal);
      const opacity = printed[((y + 1) * WIDTH + x + 1) * 4 + 3];
      const isLone = (stitch === 'won' || stitch === 'clean') && wonIn(tour, deal - 1, 3) === 1;
      if (stitch === 'lost') knots.push(deal);
      brush.fillStyle = isLone
        ? STITCHES.lone
        : STITCHES[stitch === 'lost' ? 'unplayed' : stitch][opacity > 190 ? 2 : opacity > 60 ? 1 : 0];
      brush.fillRect(x, y, STITCH_WIDTH, STITCH_HEIGHT);
      brush.fillStyle = SHADOW;
      brush.fillRect(x + (y & 2), y + 1, 1, 1);
    }
    for (const deal of knots) {
      traceCircle(brush, placeOf(deal).x + 1.5, placeOf(deal).y + 1, 2.6);
      fill(brush, deal === LOST_DEAL ? STITCHES.impossible : STITCHES.knot);
      stroke(brush, THEME.card, 0.8);
    }
    brush.globalCompositeOperation = 'multiply';
    brush.fillStyle = brush.theme.courtLight;
    brush.fillRect(0, 0, WIDTH, HEIGHT);
  };
  return { width: WIDTH, height: HEIGHT, bleed: 0, paint };
}
