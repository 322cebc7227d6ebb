import type { Velocity } from '../input/velocity';
import { clamp, type Point } from '../layout/geometry';
import type { Flyer } from './flights';

/** Seconds in which a follower closes most of its gap, and in which lift and tilt catch up. */
const CHAIN_LAG = 0.022;
const POISE_LAG = 0.06;
/** Radians of tilt for each pixel a second. */
const TILT_BY_SPEED = 0.00016;
const STEEPEST = 0.2;

/** A run in the hand. Its head sticks to the pointer, and the rest trail like a chain. */
export class Carry {
  private lastX?: number;

  constructor(
    private readonly run: readonly Flyer[],
    private readonly strip: number,
    private readonly isRigid: boolean,
  ) {}

  /** False once the state has taken the cards back. */
  get isHeld(): boolean {
    return this.run[0].isCarried;
  }

  fling({ x, y }: Velocity): void {
    for (const { velocity } of this.run) Object.assign(velocity, { x: x * 1000, y: y * 1000 });
  }

  /** Moves the run on by one frame, and says whether it has yet to settle. */
  step(head: Point, seconds: number): boolean {
    const chase = this.isRigid ? 1 : 1 - Math.exp(-seconds / CHAIN_LAG);
    const poise = this.isRigid ? 1 : 1 - Math.exp(-seconds / POISE_LAG);
    const speed = this.isRigid || seconds === 0 ? 0 : (head.x - (this.lastX ?? head.x)) / seconds;
    const lean = clamp(speed * TILT_BY_SPEED, -STEEPEST, STEEPEST);
    this.lastX = head.x;
    let x = head.x;
    let y = head.y;
    let unrest = 0;
    for (const [index, { pose }] of this.run.entries()) {
      const tilt = lean * Math.min(1 + index * 0.35, 2);
      pose.x += (x - pose.x) * (index === 0 ? 1 : chase);
      pose.y += (y - pose.y) * (index === 0 ? 1 : chase);
      pose.tilt += (tilt - pose.tilt) * poise;
      pose.lift += (1 - pose.lift) * poise;
      pose.turn = 0;
      unrest += Math.abs(x - pose.x) + Math.abs(y - pose.y) + (Math.abs(pose.tilt) + 1 - pose.lift) * 50;
      x = pose.x;
      y = pose.y + this.strip;
    }
    return unrest > 0.2;
  }
}
