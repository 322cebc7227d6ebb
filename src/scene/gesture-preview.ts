import type { Card } from '../engine/card';
import { dropTarget, isAmong } from '../input/drop';
import type { Velocity } from '../input/velocity';
import type { Point } from '../layout/geometry';
import { edgeSpeed } from '../layout/pan';
import type { View } from '../layout/view';
import { Carry } from './carry';
import type { Flights } from './flights';
import type { Panner } from './panner';

/** Whether the held run, with its corner here, is over a pile that takes it or over its own. */
function isOverTargetAt(view: View, corner: Point): boolean {
  const from = view.layout.goals[view.held[0]].pile;
  const under = dropTarget(view, { ...view.frame.card, ...corner }, from, view.table.targets);
  return under !== undefined && isAmong(under, [from, ...view.table.targets]);
}

/** What a finger does to the picture before any command is sent: a peek, a carried run, a swiped table. */
export class GesturePreview {
  /** A buried card that shows its whole face while it is pressed. */
  peeked?: Card;
  private held?: { readonly carry: Carry; readonly grip: Point; at: Point };

  constructor(
    readonly view: () => View,
    private readonly flights: Flights,
    private readonly panner: Panner,
    private readonly redraw: () => void,
  ) {}

  get pan(): number {
    return this.panner.pan;
  }

  /** From the screen to the table. */
  onTable({ x, y }: Point): Point {
    return { x: x + this.pan, y };
  }

  peek(card: Card | undefined): void {
    if (this.peeked !== card) this.redraw();
    this.peeked = card;
  }

  slide(pan: number): void {
    this.panner.hold(this.view().frame, pan);
    this.redraw();
  }

  /** Keeps the run that the state holds under the pointer. `grip` leads from its corner to there. */
  carry(at: Point, grip: Point): void {
    const { held, frame } = this.view();
    if (!this.held?.carry.isHeld) {
      const carry = new Carry(this.flights.pickUp(held), frame.card.strip, frame.viewport.reducesMotion);
      this.held = { carry, grip, at };
    }
    this.held.at = at;
    this.redraw();
  }

  /** Gives the run its speed for whichever flight the next command starts. */
  fling(velocity: Velocity): void {
    this.held?.carry.fling(velocity);
  }

  skipFlights(): void {
    this.flights.skip();
    this.redraw();
  }

  /** Moves a carried run on by one frame, and says whether it needs another. */
  step(seconds: number): boolean {
    if (!this.held?.carry.isHeld) return false;
    const { carry, at, grip } = this.held;
    const view = this.view();
    const corner = { x: at.x - grip.x, y: at.y - grip.y };
    const isOverTarget = view.frame.overflow > 0 && isOverTargetAt(view, this.onTable(corner));
    const isCreeping = this.panner.creep(view.frame, edgeSpeed(view.frame, at.x, isOverTarget), seconds);
    return carry.step(this.onTable(corner), seconds) || isCreeping;
  }
}
