import type { BackId } from '../book/backs';
import { blankPicture, type FaceSize } from './face';
import { apart, type Brush, fill, type Picture, stroke, traceBox, traceCircle } from './picture';
import { paintCrest } from './signs';
import { BACK_COLOURS, faded, THEME } from './theme';

/** Patterns are traced about the centre of a card of this width, and scaled. */
const PATTERN_WIDTH = 74;
const TURN = 2 * Math.PI;

type Points = readonly (readonly [number, number])[];

const from = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index);

function trace(brush: Brush, points: Points): void {
  brush.moveTo(...points[0]);
  for (const point of points) brush.lineTo(...point);
}

const polar = (steps: number, turns: number, radius: (angle: number) => number): Points =>
  from(0, steps).map((step) => {
    const angle = (step / steps) * turns * TURN;
    return [radius(angle) * Math.sin(angle), radius(angle) * Math.cos(angle)];
  });

/** Repeats a figure on a grid whose odd rows are shifted by half a step. */
const tiled = (across: number, down: number, figure: Points): Points[] =>
  from(-Math.ceil(64 / down), Math.ceil(64 / down)).flatMap((row) =>
    from(-5, 5).map((column) =>
      figure.map(([x, y]) => [x + (column + (row & 1) / 2) * across, y + row * down] as const),
    ),
  );

const scale = (radius: number): Points => polar(12, 0.5, () => radius).map(([x, y]) => [y, -x]);
const lozenge = (x: number, y: number): Points => [
  [0, -y],
  [x, 0],
  [0, y],
  [-x, 0],
  [0, -y],
];

const PATTERNS: Record<BackId, () => Points[]> = {
  house: () => tiled(9, 6.75, lozenge(4.5, 6.75)),
  saffron: () =>
    tiled(
      12,
      10.39,
      polar(6, 1, () => 5.6),
    ),
  claret: () => [6, 3.2].flatMap((radius) => tiled(12, 6, scale(radius))),
  midnight: () => polar(56, 1, () => 80).map((end) => [[0, 0], end]),
  pearl: () =>
    tiled(
      14,
      7,
      polar(24, 1, () => 7),
    ),
  regatta: () => from(-14, 14).map((row) => from(-40, 40).map((x) => [x, row * 4.5 + 2 * Math.cos(x / 2.6)])),
  ember: () => from(-14, 12).map((row) => from(-4, 4).map((x) => [x * 10, row * 5 + (x & 1) * 9])),
  amethyst: () => [26, 42, 58].map((ring) => polar(900, 5, (angle) => ring + 8 * Math.cos(angle * 6.4))),
  onyx: () => from(1, 20).map((size) => lozenge(size * 4, size * 6)),
  laurel: () =>
    tiled(
      16,
      8,
      polar(48, 1, (angle) => 7.5 * Math.abs(Math.sin(2 * angle))),
    ),
};

export function backPicture(size: FaceSize, back: BackId): Picture {
  const { ground, ink } = { ink: THEME.metalLight, ...BACK_COLOURS[back] };
  const unit = size.width / PATTERN_WIDTH;
  const x = size.width / 2;
  const y = size.height / 2;
  const panel = { ...size, corner: size.corner + 3 * unit };
  return blankPicture(size, (brush) => {
    traceBox(brush, panel, 4 * unit);
    fill(brush, ground);
    apart(brush, () => {
      traceBox(brush, panel, 7.5 * unit);
      stroke(brush, ink, 0.8 * unit);
      brush.clip();
      brush.transform(unit, 0, 0, unit, x, y);
      brush.beginPath();
      for (const line of PATTERNS[back]()) trace(brush, line);
      stroke(brush, faded(ink, 0.56), 0.55);
    });
    traceCircle(brush, x, y, 17 * unit);
    fill(brush, ground);
    paintCrest(brush, x, y, 16 * unit, ink);
  });
}
