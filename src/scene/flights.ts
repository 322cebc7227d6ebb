import { gsap } from 'gsap';
import { type Card, DECK } from '../engine/card';
import { STILL } from '../input/fling';
import type { Point } from '../layout/geometry';
import type { Goal } from '../layout/layout';
import type { View } from '../layout/view';
import type { GameEvent } from '../play/event';
import { heldOf, isPaused } from '../play/mode';
import { SPEEDS } from '../play/settings';
import { choreograph, type Leg, movesAll } from './choreography';
import { DEPTH } from './depth';
import type { Pose } from './routes';

/** A card as it is drawn, on its way to where the state says it lies. */
export interface Flyer {
  readonly pose: Pose;
  /** In pixels a second. */
  readonly velocity: { x: number; y: number };
  depth: number;
  /** Sideways, in card widths. It is apart from the pose, so a shake never fights a flight. */
  shake: number;
  goal?: Goal;
  isCarried: boolean;
  tweens: gsap.core.Tween[];
}

const SHAKE_SECONDS = 0.36;
/** More than the cards that one command can send up, so that each command's flights lie above the last's. */
const AIR_LAYER = 400;

/** The one place that moves cards. It is never given `dispatch`. */
export class Flights {
  readonly flyers: readonly Flyer[] = DECK.map(() => ({
    pose: { x: 0, y: 0, lift: 0, tilt: 0, turn: 0 },
    velocity: { x: 0, y: 0 },
    depth: 0,
    shake: 0,
    isCarried: false,
    tweens: [],
  }));
  private view?: View;
  private altitude: number = DEPTH.air;
  private shaking?: gsap.core.Tween;

  get isMoving(): boolean {
    return this.shaking !== undefined || this.flyers.some(({ tweens }) => tweens.length > 0);
  }

  private get isFaceDown(): boolean {
    return !!this.view && isPaused(this.view.state);
  }

  /** For each card whose goal has changed: kill its tweens, then fly from where it is now. */
  follow(view: View, events: readonly GameEvent[]): void {
    const isResized = this.view !== undefined && this.view.frame !== view.frame;
    const isInstant = isResized || view.frame.viewport.reducesMotion;
    const isAll = isResized || movesAll(view, events) || this.isFaceDown !== isPaused(view.state);
    const wasWon = this.view?.isWon;
    const legsOf = choreograph(view, events, !this.view);
    this.view = view;
    this.altitude = this.flyers.every(({ depth }) => depth < DEPTH.air)
      ? DEPTH.air
      : this.altitude + AIR_LAYER;

    let [pile, placeInRun] = [-1, 0];
    for (const card of view.position.piles.flat()) {
      const flyer = this.flyers[card];
      const [was, goal] = [flyer.goal, view.layout.goals[card]];
      const isHeld = flyer.isCarried && heldOf(view.state)?.by === 'drag' && view.held.includes(card);
      const isSent = isAll || was?.x !== goal.x || was.y !== goal.y || was.depth !== goal.depth;
      const isRecalled = flyer.isCarried || (wasWon && !view.isWon && flyer.tweens.length > 0);
      flyer.goal = goal;
      if (isHeld || !(isSent || isRecalled)) continue;
      [pile, placeInRun] = [goal.pile, goal.pile === pile ? placeInRun + 1 : 0];
      const isAirborne = flyer.depth >= DEPTH.air;
      const thrown = flyer.isCarried ? flyer.velocity : undefined;
      this.ground(flyer);
      if (isInstant) this.land(flyer);
      else this.fly(flyer, legsOf({ card, at: flyer.pose, was, isAirborne, placeInRun, thrown }));
    }
    for (const event of events) {
      if (event.type === 'refused' && event.card !== undefined && !isInstant) this.shake(view, event.card);
    }
  }

  /** Hands cards over to a drag, until the state lets go of them. */
  pickUp(cards: readonly Card[]): Flyer[] {
    this.altitude += AIR_LAYER;
    return cards.map((card, index) => {
      const flyer = this.flyers[card];
      this.ground(flyer);
      Object.assign(flyer.velocity, STILL);
      return Object.assign(flyer, { isCarried: true, depth: this.altitude + index });
    });
  }

  /** Puts every card on its goal at once. */
  skip(): void {
    for (const flyer of this.flyers.filter(({ tweens }) => tweens.length > 0)) {
      this.ground(flyer);
      this.land(flyer);
    }
  }

  private ground(flyer: Flyer): void {
    for (const tween of flyer.tweens) tween.kill();
    flyer.tweens = [];
    flyer.isCarried = false;
  }

  private land(flyer: Flyer): void {
    if (!flyer.goal) return;
    const { x, y, depth } = flyer.goal;
    Object.assign(flyer.pose, { x, y, lift: 0, tilt: 0, turn: Number(this.isFaceDown) });
    Object.assign(flyer.velocity, STILL);
    flyer.depth = depth;
  }

  private fly(flyer: Flyer, legs: readonly Leg[]): void {
    const { altitude } = this;
    const speed = SPEEDS[this.view?.state.settings.speed ?? 'normal'];
    for (const [index, leg] of legs.entries()) {
      if (leg.seconds === 0) {
        leg.route({ ...flyer.pose }, flyer.velocity, 0)(1, flyer.pose);
        continue;
      }
      const progress = { t: 0 };
      const depth = altitude + 60 + Math.round(leg.start * 50) + (leg.order ?? 0);
      const tween = gsap.to(progress, {
        t: 1,
        ease: 'none',
        delay: leg.start / speed,
        duration: leg.seconds / speed,
        onUpdate: tracker(flyer, leg, progress, leg.isGrounded ? undefined : depth),
        onComplete: () => {
          flyer.tweens = flyer.tweens.filter((other) => other !== tween);
          Object.assign(flyer.velocity, STILL);
          const { pose, goal } = flyer;
          if (index === legs.length - 1) this.land(flyer);
          else if (goal && isAt(pose, goal)) flyer.depth = goal.depth;
        },
      });
      flyer.tweens.push(tween);
    }
  }

  private shake(view: View, card: Card): void {
    const { pile, depth } = view.layout.goals[card];
    const run = view.position.piles[pile].slice(depth).map((each) => this.flyers[each]);
    const progress = { t: 0 };
    this.shaking?.progress(1).kill();
    this.shaking = gsap.to(progress, {
      t: 1,
      ease: 'none',
      duration: SHAKE_SECONDS,
      onUpdate: () => {
        for (const flyer of run) flyer.shake = Math.sin(progress.t * Math.PI * 6) * (1 - progress.t) * 0.09;
      },
      onComplete: () => {
        this.shaking = undefined;
      },
    });
  }
}

const isAt = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.01;

/** Moves a card along a leg. The card keeps its pose and depth until the leg's first frame. */
function tracker(flyer: Flyer, leg: Leg, progress: { t: number }, depth?: number): () => void {
  const { pose, velocity } = flyer;
  let trace: ReturnType<Leg['route']> | undefined;
  let last = 0;
  return () => {
    if (progress.t <= last) return;
    if (!trace && depth !== undefined) flyer.depth = depth;
    trace ??= leg.route({ ...pose }, { ...velocity }, leg.seconds);
    const { x, y } = pose;
    const seconds = (progress.t - last) * leg.seconds;
    trace(progress.t, pose);
    velocity.x = (pose.x - x) / seconds;
    velocity.y = (pose.y - y) / seconds;
    last = progress.t;
  };
}
