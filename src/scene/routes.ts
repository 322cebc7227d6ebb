import type { Point } from '../layout/geometry';

/** Where a card is drawn. `x` and `y` are its top left corner. */
export interface Pose {
  x: number;
  y: number;
  /** 0 on the felt, 1 in the hand. */
  lift: number;
  /** In radians. */
  tilt: number;
  /** 0 face up, 1 face down. */
  turn: number;
}

/** Given the pose and velocity at take-off, a route writes the pose for each `t` from 0 to 1. */
export type Route = (
  from: Readonly<Pose>,
  velocity: Point,
  seconds: number,
) => (t: number, pose: Pose) => void;

/** One stretch of a card's journey. Times are seconds from the command. */
export interface Leg {
  readonly start: number;
  readonly seconds: number;
  readonly route: Route;
  /** A grounded card keeps its place in the pile. Any other flies over those at rest. */
  readonly isGrounded?: boolean;
  /** Its place among the cards that take off together. */
  readonly order?: number;
  /** It flies at the depth of the leg before. Cards that each took a new one would have Pixi sort in every frame. */
  readonly keepsDepth?: boolean;
  readonly leavesTrail?: boolean;
}

const smooth = (t: number): number => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));
const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
/** Quick to leave and slow to land. */
const settle = (t: number): number => smooth(t) * 0.55 + (1 - (1 - t) ** 3) * 0.45;

interface Style {
  /** How high the card rises, from 0 to 1. */
  readonly rise?: number;
  readonly turn?: number;
  /** Extra tilt at mid-flight. */
  readonly swing?: number;
}

/** An arc that sets out with the card's present velocity, so that a card sent back turns round in the air. */
export function arcTo(to: Point, { rise = 0, turn = 0, swing = 0 }: Style): Route {
  return (from, velocity, seconds) => {
    const across = to.x - from.x;
    const bow = rise * Math.min(Math.abs(across) * 0.13, 60, Math.max(0, (from.y + to.y) / 2 - 20));
    const lean = swing + rise * Math.max(-0.1, Math.min(0.1, across / 4000));
    return (t, pose) => {
      const done = settle(t);
      const coast = t * (1 - t) ** 3 * seconds;
      const height = Math.sin(Math.PI * done);
      pose.x = mix(from.x, to.x, done) + velocity.x * coast;
      pose.y = mix(from.y, to.y, done) + velocity.y * coast - bow * height;
      pose.lift = Math.min(1, from.lift * (1 - done) + rise * height);
      pose.tilt = from.tilt * (1 - done) + lean * height;
      pose.turn = mix(from.turn, turn, done);
    };
  };
}

/** A slide that friction brings to a stop. */
export const glideTo =
  (to: Point): Route =>
  (from) =>
  (t, pose) => {
    const done = 1 - (1 - t) ** 3;
    pose.x = mix(from.x, to.x, done);
    pose.y = mix(from.y, to.y, done);
    pose.lift = from.lift * (1 - done / 2);
  };

/** The victory flourish: the card joins a turning wheel, shows its back as a wave passes, and goes home. */
export function wheelAbout(hub: Point, radius: number, share: number): Route {
  return (home) => (t, pose) => {
    const out = smooth((t - share * 0.2) / 0.2) - smooth((t - 0.7 - (1 - share) * 0.12) / 0.18);
    const angle = 2 * Math.PI * (0.5 - share + (t - 0.5) * 0.45);
    pose.x = mix(home.x, hub.x + radius * Math.sin(angle), out);
    pose.y = mix(home.y, hub.y - radius * Math.cos(angle), out);
    pose.tilt = angle * out;
    pose.lift = 0;
    pose.turn = smooth((t - 0.4 - share * 0.14) / 0.09) - smooth((t - 0.62 - share * 0.14) / 0.09);
  };
}

/** How much of its height a card keeps at each bounce. */
const SPRING = 0.72;

/** As in Windows: the card drops from its foundation and bounces along the floor until it is `across` pixels away. */
export function bounceAway(floor: number, across: number, bounces: number): Route {
  return (home) => (t, pose) => {
    let time = t * bounces + 0.5;
    let share = 1;
    for (; time > Math.sqrt(share); share *= SPRING) time -= Math.sqrt(share);
    const phase = time / Math.sqrt(share);
    pose.x = home.x + across * t;
    pose.y = floor - (floor - home.y) * share * 4 * phase * (1 - phase);
  };
}

/** The card is drawn to a spring, is thrown up from it spinning, and comes home. `lean` is from -1 to 1. */
export function fountainFrom(spring: Point, reach: Point, lean: number): Route {
  return (home) => (t, pose) => {
    const out = smooth(t / 0.2) - smooth((t - 0.8) / 0.2);
    const flown = Math.min(Math.max((t - 0.2) / 0.6, 0), 1);
    pose.x = mix(home.x, spring.x + reach.x * lean * flown, out);
    pose.y = mix(home.y, spring.y - reach.y * (1 - lean ** 2 * 0.4) * 4 * flown * (1 - flown), out);
    pose.tilt = Math.sign(lean) * 2 * Math.PI * (flown < 1 ? flown : 0);
    pose.lift = 0;
  };
}

/** The cards are spread in a ribbon, a wave turns them over and back, and they go home. */
export function ribbonAt(place: Point, swell: number, share: number): Route {
  return (home) => (t, pose) => {
    const out = smooth((t - share * 0.15) / 0.18) - smooth((t - 0.7 - (1 - share) * 0.12) / 0.18);
    const angle = 2 * Math.PI * (share - t);
    pose.x = mix(home.x, place.x, out);
    pose.y = mix(home.y, place.y + swell * Math.sin(angle), out);
    pose.tilt = 0.45 * Math.cos(angle) * out;
    pose.lift = 0;
    pose.turn = smooth((t - 0.34 - share * 0.2) / 0.08) - smooth((t - 0.52 - share * 0.2) / 0.08);
  };
}
