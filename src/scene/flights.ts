import { gsap } from 'gsap';
import { isNewTable, type TableEvent } from '../contract/event';
import { SPEEDS } from '../contract/settings';
import { type Card, DECK } from '../engine/card';
import { STILL } from '../input/velocity';
import { bottomOf, centreOf, type Point } from '../layout/geometry';
import type { Goal } from '../layout/layout';
import type { View } from '../layout/view';
import { choreograph, movesAll } from './choreography';
import { DEPTH } from './depth';
import type { Leg, Pose } from './routes';

/** A card as it is drawn, on its way to where the state says it lies. */
export interface Flyer {
  readonly pose: Pose;
  /** In pixels a second. */
  readonly velocity: { x: number; y: number };
  depth: number;
  /** Its depth in the air, which is known from the command on, before it takes off. */
  airDepth: number;
  /** Sideways, in card widths. It is apart from the pose, so a shake never fights a flight. */
  shake: number;
  /** None while the card is not on the table. */
  goal?: Goal;
  isCarried: boolean;
  /** What is left of its way. */
  journey?: Journey;
  /** Counts the changes to all of this but a carried pose, so that a card at rest costs a frame nothing. */
  edition: number;
}

interface Journey {
  readonly legs: readonly Leg[];
  /** The depth that the flights of its command count up from. */
  readonly altitude: number;
  /** The leg that is under way or next, and how far along it the card is, from 0 to 1. */
  index: number;
  done: number;
  trace?: ReturnType<Leg['route']>;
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
    airDepth: DEPTH.air,
    edition: 0,
    shake: 0,
    isCarried: false,
    journey: undefined,
  }));
  private view?: View;
  private altitude: number = DEPTH.air;
  private shaking?: gsap.core.Tween;

  get isMoving(): boolean {
    return this.shaking !== undefined || this.flyers.some(({ journey }) => journey);
  }

  private get isFaceDown(): boolean {
    return !!this.view?.table.isFaceDown;
  }

  /** For each card whose goal has changed: drop its journey, then fly from where it is now. */
  follow(view: View, events: readonly TableEvent[]): void {
    const isResized = this.view !== undefined && this.view.frame !== view.frame;
    // Other rules may bring another frame, and their deal still flies.
    const isInstant = (isResized && !events.some(isNewTable)) || view.frame.viewport.reducesMotion;
    const isAll = isResized || movesAll(view, events) || this.isFaceDown !== !!view.table.isFaceDown;
    const wasWon = this.view?.table.cascade;
    const legsOf = choreograph(view, events, !this.view);
    this.view = view;
    this.altitude = this.flyers.every(({ depth }) => depth < DEPTH.air)
      ? DEPTH.air
      : this.altitude + AIR_LAYER;

    for (const flyer of this.flyers) flyer.edition++;
    for (const card of DECK) if (!view.layout.goals[card]) this.takeOff(this.flyers[card], view);
    const sent: Flyer[] = [];
    let pile = -1;
    let placeInRun = 0;
    for (const card of view.table.position.piles.flat()) {
      const flyer = this.flyers[card];
      const was = flyer.goal;
      const goal = view.layout.goals[card];
      const isHeld = flyer.isCarried && view.table.hand.held?.by === 'drag' && view.held.includes(card);
      const isSent = isAll || was?.x !== goal.x || was.y !== goal.y || was.depth !== goal.depth;
      const isRecalled = flyer.isCarried || (wasWon && !view.table.cascade && flyer.journey);
      flyer.goal = goal;
      if (isHeld || !(isSent || isRecalled)) continue;
      placeInRun = goal.pile === pile ? placeInRun + 1 : 0;
      pile = goal.pile;
      const isAirborne = flyer.depth >= DEPTH.air;
      const thrown = flyer.isCarried ? flyer.velocity : undefined;
      this.ground(flyer);
      if (isInstant) this.land(flyer);
      else sent.push(this.plan(flyer, legsOf({ card, at: flyer.pose, was, isAirborne, placeInRun, thrown })));
    }
    this.fly(sent, SPEEDS[view.settings.speed]);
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
      const depth = this.altitude + index;
      return Object.assign(flyer, { isCarried: true, depth, airDepth: depth });
    });
  }

  /** Puts every card on its goal at once. */
  skip(): void {
    for (const flyer of this.flyers.filter(({ journey }) => journey)) {
      this.ground(flyer);
      this.land(flyer);
    }
  }

  /** A card that is not on the table waits unseen at its foot, and comes from there. */
  private takeOff(flyer: Flyer, { frame: { field, card }, pan }: View): void {
    this.ground(flyer);
    const x = pan + centreOf(field).x - card.width / 2;
    Object.assign(flyer.pose, { x, y: bottomOf(field) - card.height / 2, lift: 0, tilt: 0, turn: 0 });
    Object.assign(flyer.velocity, STILL);
    flyer.goal = undefined;
    flyer.depth = 0;
  }

  private ground(flyer: Flyer): void {
    flyer.journey = undefined;
    flyer.isCarried = false;
  }

  private land(flyer: Flyer): void {
    if (!flyer.goal) return;
    const { x, y, depth } = flyer.goal;
    Object.assign(flyer.pose, { x, y, lift: 0, tilt: 0, turn: Number(this.isFaceDown) });
    Object.assign(flyer.velocity, STILL);
    flyer.depth = depth;
    flyer.edition++;
  }

  /** A first leg that takes no time is made at once. */
  private plan(flyer: Flyer, legs: readonly Leg[]): Flyer {
    const index = legs[0].seconds === 0 ? 1 : 0;
    if (index > 0) legs[0].route({ ...flyer.pose }, flyer.velocity, 0)(1, flyer.pose);
    flyer.journey = { legs, altitude: this.altitude, index, done: 0, trace: undefined };
    if (flyer.depth < DEPTH.air) flyer.airDepth = depthOf(flyer.journey, legs[index] ?? legs[0]);
    return flyer;
  }

  /** One tween times all the journeys of a command, and passes over those that a later one has dropped. */
  private fly(flyers: readonly Flyer[], speed: number): void {
    if (flyers.length === 0) return;
    const journeys = flyers.map(({ journey }) => journey);
    const end = Math.max(
      0,
      ...journeys.flatMap((each) => each?.legs.map(({ start, seconds }) => start + seconds) ?? []),
    );
    const clock = { time: 0 };
    /** Says whether any is still on its way. */
    const advance = (time: number) => {
      let isFlying = false;
      for (let index = 0; index < flyers.length; index++) {
        const flyer = flyers[index];
        if (!flyer.journey || flyer.journey !== journeys[index]) continue;
        if (travel(flyer, flyer.journey, time)) this.land(flyer);
        else isFlying = true;
      }
      return isFlying;
    };
    const tween: gsap.core.Tween = gsap.to(clock, {
      time: end,
      ease: 'none',
      duration: end / speed,
      onUpdate: () => {
        if (!advance(clock.time)) tween.kill();
      },
      // GSAP rounds what it tweens, so the last moment may fall just short.
      onComplete: () => void advance(Number.POSITIVE_INFINITY),
    });
  }

  private shake(view: View, card: Card): void {
    const { pile, depth } = view.layout.goals[card];
    const run = view.table.position.piles[pile].slice(depth).map((each) => this.flyers[each]);
    const progress = { t: 0 };
    this.shaking?.progress(1).kill();
    this.shaking = gsap.to(progress, {
      t: 1,
      ease: 'none',
      duration: SHAKE_SECONDS,
      onUpdate: () => {
        for (const flyer of run) {
          flyer.shake = Math.sin(progress.t * Math.PI * 6) * (1 - progress.t) * 0.09;
          flyer.edition++;
        }
      },
      onComplete: () => {
        this.shaking = undefined;
      },
    });
  }
}

const depthOf = ({ altitude }: Journey, leg: Leg): number =>
  altitude + 60 + Math.round(leg.start * 50) + (leg.order ?? 0);

const isAt = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.01;

/** Moves a card to where it is at `time`, and says whether it has arrived. It keeps its pose and depth until a leg begins. */
function travel(flyer: Flyer, journey: Journey, time: number): boolean {
  const { pose, velocity, goal } = flyer;
  for (; journey.index < journey.legs.length; journey.index++) {
    const leg = journey.legs[journey.index];
    const done = Math.min((time - leg.start) / leg.seconds, 1);
    if (done <= journey.done) return false;
    flyer.edition++;
    if (!journey.trace) {
      if (!leg.isGrounded && !leg.keepsDepth) flyer.airDepth = depthOf(journey, leg);
      if (!leg.isGrounded) flyer.depth = flyer.airDepth;
      journey.trace = leg.route({ ...pose }, { ...velocity }, leg.seconds);
    }
    const { x, y } = pose;
    const seconds = (done - journey.done) * leg.seconds;
    journey.trace(done, pose);
    journey.done = done;
    velocity.x = (pose.x - x) / seconds;
    velocity.y = (pose.y - y) / seconds;
    if (done < 1) return false;
    journey.trace = undefined;
    journey.done = velocity.x = velocity.y = 0;
    if (goal && isAt(pose, goal)) flyer.depth = goal.depth;
  }
  flyer.journey = undefined;
  return true;
}
