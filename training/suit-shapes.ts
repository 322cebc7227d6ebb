// The four suits of one deck: from a package, or drawn with proportions of their own.

import { Path2D, PathOp } from '@napi-rs/canvas';
import { between, odds, oneOf } from './chance.ts';
import { SUIT_OUTLINES } from './supplies.ts';

/** The path, scaled to fill a square of side 1 about the origin. */
function fitted(path: Path2D): Path2D {
  const [left, top, right, bottom] = path.computeTightBounds();
  const a = 1 / (right - left);
  const d = 1 / (bottom - top);
  return path.transform({ a, b: 0, c: 0, d, e: (-a * (left + right)) / 2, f: (-d * (top + bottom)) / 2 });
}

/** Two lobes at `lobes`, and a point at `point`. */
function heart(lobes: number, point: number): Path2D {
  const y = (share: number) => lobes + share * (point - lobes);
  const cleft = y(between(0.13, 0.32));
  const widest = y(between(0.24, 0.38));
  const crown = between(22, 29);
  const hollow = between(3, 22);
  const taper = y(between(0.68, 0.85));
  const belly = y(between(0.5, 0.62));
  const half = (side: number) =>
    `M0 ${cleft}C${side * 4} ${y(0.06)} ${side * 14} ${y(0)} ${side * crown} ${y(0)}` +
    `C${side * 40} ${y(0)} ${side * 50} ${y(0.12)} ${side * 50} ${widest}` +
    `C${side * 50} ${belly} ${side * hollow} ${taper} 0 ${point}Z`;
  return new Path2D(half(1)).op(new Path2D(half(-1)), PathOp.Union);
}

function stem(): Path2D {
  const foot = between(7, 27);
  const neck = between(1.5, 5);
  const bend = between(neck, foot / 2 + neck);
  return new Path2D(`M${-neck} 40L${neck} 40Q${bend} 90 ${foot} 100L${-foot} 100Q${-bend} 90 ${-neck} 40Z`);
}

function club(): Path2D {
  const radius = between(19, 27);
  const stretch = between(0.92, 1.2);
  const level = between(50, 62);
  const leaves = [
    [0, radius * stretch, radius, radius * stretch],
    [radius - 50, level, radius, radius],
    [50 - radius, level, radius, radius],
    [0, level - 6, between(6, 16), between(8, 18)],
  ];
  return leaves.reduce((path, [x, y, across, down]) => {
    const leaf = new Path2D();
    leaf.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    return path.op(leaf, PathOp.Union);
  }, stem());
}

function diamond(): Path2D {
  const side = odds(0.4) ? 25 : between(15, 27);
  return new Path2D(
    `M0 -50Q${side} ${-side} 50 0Q${side} ${side} 0 50Q${-side} ${side} -50 0Q${-side} ${-side} 0 -50Z`,
  );
}

export function suitShapes(): Path2D[] {
  if (odds(0.4)) return oneOf(SUIT_OUTLINES).map((outline) => fitted(new Path2D(outline)));
  const spade = heart(between(76, 90), 0).op(stem(), PathOp.Union);
  return [club(), diamond(), heart(0, 100), spade].map(fitted);
}
