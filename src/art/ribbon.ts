import { apart, type Brush, blend, fill, type Picture, shade, stroke, traceCircle } from './picture';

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

function paintHalo(brush: Brush, radius: number, colour: string, alphas: readonly string[]): void {
  traceCircle(brush, 0, 0, radius);
  fill(
    brush,
    blend(brush.createRadialGradient(0, 0, 0, 0, 0, radius), ...alphas.map((alpha) => colour + alpha)),
  );
}

function paintStar(brush: Brush, radius: number): void {
  apart(brush, () => {
    shade(brush, '#ffb92e', 7);
    brush.beginPath();
    brush.moveTo(0, -radius);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ])
      brush.quadraticCurveTo(0, 0, x * radius, y * radius);
    fill(brush, '#fff3c8');
    stroke(brush, '#e0a32e', 0.6);
  });
}

export const THREAD_PICTURES = {
  overFelt: ribbon([
    ['#c9881a', 6.4],
    ['#f5c451', 5],
    ['#fff7d8', 1.9],
  ]),
  overPaper: ribbon([
    ['#c9881a', 6.4],
    ['#dc9c22', 5],
    ['#f5c451', 1.9],
  ]),
  strand: ribbon([['#f0c35c', 1]]),
  glow: about(26, (brush) => paintHalo(brush, 26, '#ffb62e', ['26', '16', '08', '02', '00'])),
  dust: about(6, (brush) => paintHalo(brush, 6, '#ffe7a6', ['ff', 'd0', '28', '0c', '00'])),
  spark: about(18, (brush) => paintStar(brush, 9)),
  star: about(30, (brush) => {
    paintHalo(brush, 30, '#ffdc8a', ['aa', '48', '00']);
    paintStar(brush, 15);
  }),
  bead: about(16, (brush) => {
    paintHalo(brush, 16, '#ffc850', ['aa', '00']);
    traceCircle(brush, 0, 0, 4);
    fill(brush, '#fff7d8');
    stroke(brush, '#c9881a', 1.5);
  }),
};
