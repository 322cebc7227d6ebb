import type { Point } from '../layout/geometry';

/** Where a pointer was, by its event's own timestamp in milliseconds. */
export interface Sample extends Point {
  readonly time: number;
}

/** In pixels a millisecond. */
export type Velocity = Point;

export const STILL: Velocity = { x: 0, y: 0 };
/** A throw is measured over this long. */
const WINDOW_MS = 80;
/** A finger that rests this long before it lifts has thrown nothing. */
const REST_MS = 60;
const SLOWEST_THROW = 0.4;

/** The velocity at the last sample, which is the release. */
export function velocityOf(samples: readonly Sample[]): Velocity {
  const letGo = samples[samples.length - 1];
  const moved = samples.filter(
    (each, index) => index === 0 || each.x !== samples[index - 1].x || each.y !== samples[index - 1].y,
  );
  const last = moved[moved.length - 1];
  const first = moved.find((each) => each !== last && each.time >= last.time - WINDOW_MS) ?? moved.at(-2);
  if (!first || letGo.time - last.time > REST_MS || last.time <= first.time) return STILL;
  return {
    x: (last.x - first.x) / (last.time - first.time),
    y: (last.y - first.y) / (last.time - first.time),
  };
}

export const speedOf = ({ x, y }: Velocity): number => Math.hypot(x, y);

export const isThrow = (velocity: Velocity): boolean => speedOf(velocity) >= SLOWEST_THROW;
