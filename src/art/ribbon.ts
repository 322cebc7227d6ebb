import { apart, type Brush, blend, fill, type Picture, shade, stroke, traceCircle } from './picture';
import { faded, THEME } from './theme';

/** The thread is laid from short lengths of ribbon, so that it can grow without being painted again. */
export const RIBBON = { length: 8, width: 6.4 };

function ribbon(bands: readonly (readonly [colour: string, width: number])[]): Picture {
  const paint = (brush: Brush) => {
    for (const [colour, width] of bands) {
      brush.fillStyle = colour;
      brush.fillRect(0, (RIBBON.width - width) / 2, RIBBON.length, width);
    }
  };
  return { width: RIBBON.length, height: RIBBON.width, bleed: 0, paint };
}

function about(radius: number, paintAtCentre: (brush: Brush) => void): Picture {
  const paint = (brush: Brush) => {
    brush.translate(radius, radius);
    paintAtCentre(brush);
  };
  return { width: 2 * radius, height: 2 * radius, bleed: 0, paint };
}

function paintHalo(brush: Brush, radius: number, colour: string, opacities: readonly number[]): void {
  traceCircle(brush, 0, 0, radius);
  fill(
    brush,
    blend(
      brush.createRadialGradient(0, 0, 0, 0, 0, radius),
      ...opacities.map((opacity) => faded(colour, opacity)),
    ),
  );
}

function paintStar(brush: Brush, radius: number): void {
  apart(brush, () => {
    shade(brush, THEME.threadGlow, 7);
    brush.beginPath();
    brush.moveTo(0, -radius);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ])
      brush.quadraticCurveTo(0, 0, x * radius, y * radius);
    fill(brush, THEME.spark);
    stroke(brush, THEME.sparkEdge, 0.6);
  });
}

export const THREAD_PICTURES = {
  overFelt: ribbon([
    [THEME.threadEdge, 6.4],
    [THEME.thread, 5],
    [THEME.threadCore, 1.9],
  ]),
  overPaper: ribbon([
    [THEME.threadEdge, 6.4],
    [THEME.threadOnCard, 5],
    [THEME.thread, 1.9],
  ]),
  strand: ribbon([[THEME.hint, 1]]),
  glow: about(26, (brush) => paintHalo(brush, 26, THEME.threadGlow, [0.15, 0.09, 0.03, 0.01, 0])),
  dust: about(6, (brush) => paintHalo(brush, 6, THEME.threadDust, [1, 0.82, 0.16, 0.05, 0])),
  spark: about(18, (brush) => paintStar(brush, 9)),
  star: about(30, (brush) => {
    paintHalo(brush, 30, THEME.sparkGlow, [0.67, 0.28, 0]);
    paintStar(brush, 15);
  }),
  bead: about(16, (brush) => {
    paintHalo(brush, 16, THEME.hintGlow, [0.67, 0]);
    traceCircle(brush, 0, 0, 4);
    fill(brush, THEME.threadCore);
    stroke(brush, THEME.threadEdge, 1.5);
  }),
};
