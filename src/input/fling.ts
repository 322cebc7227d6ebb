import { isHome, type Pile } from '../engine/pile';
import { centreOf, overlap, type Point, type Rect } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import { dropTarget, isAmong } from './drop';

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
/** A throw carries as far as it would fly in this time. */
const CARRY_MS = 750;
/** How far aim may stray to one side, for each pixel of the way. */
const SPREAD = 0.3;
/** Between a cell and home, a throw was most likely meant for home. */
const HOME_BIAS = 0.25;

/** The velocity at the last sample, which is the release. */
export function velocityOf(samples: readonly Sample[]): Velocity {
  const release = samples[samples.length - 1];
  const moved = samples.filter(
    (each, index) => index === 0 || each.x !== samples[index - 1].x || each.y !== samples[index - 1].y,
  );
  const last = moved[moved.length - 1];
  const first = moved.find((each) => each !== last && each.time >= last.time - WINDOW_MS) ?? moved.at(-2);
  if (!first || release.time - last.time > REST_MS || last.time <= first.time) return STILL;
  return {
    x: (last.x - first.x) / (last.time - first.time),
    y: (last.y - first.y) / (last.time - first.time),
  };
}

export const isThrow = (velocity: Velocity): boolean => Math.hypot(velocity.x, velocity.y) >= SLOWEST_THROW;

/** The legal pile that a throw aims at most truly, if one lies along its way. */
function flingTarget(
  layout: Layout,
  held: Rect,
  velocity: Velocity,
  legal: readonly Pile[],
): Pile | undefined {
  const [from, speed] = [centreOf(held), Math.hypot(velocity.x, velocity.y)];
  const strayFrom = (target: Rect) => {
    const [dx, dy] = [centreOf(target).x - from.x, centreOf(target).y - from.y];
    const along = (dx * velocity.x + dy * velocity.y) / speed;
    const aside = Math.abs(dx * velocity.y - dy * velocity.x) / speed;
    const isOnTheWay = along > 0 && along <= speed * CARRY_MS && aside <= held.width * 0.6 + along * SPREAD;
    return isOnTheWay ? aside / along : Number.POSITIVE_INFINITY;
  };
  return layout.piles
    .filter(({ pile }) => isAmong(pile, legal))
    .map(({ pile, top, box }) => ({
      pile,
      stray: Math.min(strayFrom(top), strayFrom(box)) * (isHome(pile) ? HOME_BIAS : 1),
    }))
    .filter(({ stray }) => Number.isFinite(stray))
    .sort((a, b) => a.stray - b.stray)[0]?.pile;
}

export interface Release {
  readonly held: Rect;
  readonly from: Pile;
  readonly legal: readonly Pile[];
  readonly velocity: Velocity;
  readonly isMouse: boolean;
}

/** The pile that a released card is sent to, which may refuse it. With none, it goes back. */
export function releaseTarget(
  layout: Layout,
  { held, from, legal, velocity, isMouse }: Release,
): Pile | undefined {
  const under = dropTarget(layout, held, from, legal);
  if (!isThrow(velocity)) return under;
  const covered = layout.piles.find(({ pile }) => pile === under && pile !== from);
  // A hand on a mouse often lets go over its pile while it is still moving.
  if (covered && isMouse) return under;
  const legalUnder = covered && isAmong(covered.pile, legal) ? covered : undefined;
  if (legalUnder && overlap(legalUnder.box, held) > (held.width * held.height) / 2) return under;
  return flingTarget(layout, held, velocity, legal) ?? legalUnder?.pile;
}
