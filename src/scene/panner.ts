import { gsap } from 'gsap';
import { Container } from 'pixi.js';
import type { Frame } from '../layout/frame';
import { panWithin } from '../layout/pan';
import type { View } from '../layout/view';

const GLIDE_SECONDS = 0.55;

/** The layer that slides sideways when large cards make the table wider than the screen. */
export class Panner {
  readonly layer = new Container({ sortableChildren: true });
  private readonly now = { pan: 0 };
  private shown?: View;
  private glide?: gsap.core.Tween;

  /** Where the table stands on the screen, which under a finger is ahead of the state. */
  get pan(): number {
    return this.now.pan;
  }

  get isMoving(): boolean {
    return this.glide !== undefined;
  }

  follow(view: View): void {
    const before = this.shown;
    this.shown = view;
    if (before?.frame === view.frame && before.askedPan === view.askedPan) return;
    this.hold(
      view.frame,
      before?.frame === view.frame && !view.frame.viewport.reducesMotion ? this.pan : view.pan,
    );
    if (this.pan === view.pan) return;
    this.glide = gsap.to(this.now, {
      pan: view.pan,
      duration: GLIDE_SECONDS,
      ease: 'power2.out',
      onUpdate: () => this.layer.position.set(-this.pan, 0),
      onComplete: () => this.hold(view.frame, view.pan),
    });
  }

  /** Stops any glide, and puts the table at `pan`. */
  hold(frame: Frame, pan: number): void {
    this.glide?.kill();
    this.glide = undefined;
    this.now.pan = panWithin(frame, pan);
    this.layer.x = -this.pan;
  }

  /** Slides the table at `speed` pixels a second, and says whether it has further to go. */
  creep(frame: Frame, speed: number, seconds: number): boolean {
    if (speed === 0 || panWithin(frame, this.pan + Math.sign(speed)) === this.pan) return false;
    this.hold(frame, this.pan + speed * seconds + Math.sign(speed));
    return true;
  }
}
