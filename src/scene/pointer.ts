import { canLift } from '../engine/move';
import { isThrow, releaseTarget, type Sample, STILL, velocityOf } from '../input/fling';
import { contains, distance, type Point, rect } from '../layout/geometry';
import { type Hit, hitTest } from '../layout/layout';
import { panAfterSwipe } from '../layout/pan';
import type { Dispatch } from '../play/command';
import { heldOf, isPaused } from '../play/mode';
import type { GesturePreview } from './gesture-preview';

/** A press that drifts no further than this is still a tap. */
const DRIFT = 8;
const DOUBLE_CLICK_MS = 250;
/** A buried card that is held for longer was being looked at, not played. */
const PEEK_MS = 350;
const SAMPLES_KEPT = 64;

interface Press {
  readonly id: number;
  readonly start: Sample;
  readonly pan: number;
  readonly hit?: Hit;
  /** From the pressed card's corner to the pointer. */
  readonly grip: Point;
  /** The second press of a double click, which may drag but never taps. */
  readonly isEcho: boolean;
  trail: Sample[];
  phase: 'tap' | 'drag' | 'swipe';
}

/** The event's own timestamp is when the finger moved, however late the page hears of it. */
const sampleOf = (event: PointerEvent): Sample => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

/** Turns presses on the table into commands. It reads the layout, never the moving sprites. */
export class Pointer {
  private press?: Press;
  private lastTap?: Sample;

  constructor(
    private readonly element: HTMLElement,
    private readonly preview: GesturePreview,
    private readonly dispatch: Dispatch,
  ) {
    element.addEventListener('pointerdown', (event) => this.down(event));
    element.addEventListener('pointermove', (event) => this.move(event));
    element.addEventListener('pointerup', (event) => this.up(event));
    element.addEventListener('pointercancel', (event) => event.pointerId === this.press?.id && this.cancel());
    // Safari pinches and long-presses whatever `touch-action` says.
    for (const type of ['contextmenu', 'gesturestart'])
      element.addEventListener(type, (event) => event.preventDefault());
    window.addEventListener('blur', () => this.cancel());
    document.addEventListener('visibilitychange', () => this.cancel());
  }

  /** Ends a press with no move. */
  cancel(): void {
    if (this.end()?.phase === 'drag') this.dispatch({ type: 'release' });
  }

  private end(): Press | undefined {
    const { press, preview } = this;
    this.press = undefined;
    preview.peek(undefined);
    if (press && preview.pan !== preview.view().pan) this.dispatch({ type: 'pan', to: preview.pan });
    return press;
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    const { preview, lastTap } = this;
    const { layout, position, frame, isWon } = preview.view();
    const start = sampleOf(event);
    const isOnControl = event.target instanceof Element && event.target.closest('[data-control]');
    if (isOnControl || frame.rails.some((rail) => rail.isSolid && contains(rail, start))) return;
    const isEcho =
      !!lastTap && start.time - lastTap.time <= DOUBLE_CLICK_MS && distance(start, lastTap) <= DRIFT;
    this.lastTap = undefined;
    if (isWon && !isEcho) preview.skipFlights();
    if (frame.overflow > 0) preview.slide(preview.pan);

    const at = preview.onTable(start);
    const hit = hitTest(layout, at);
    const corner = hit?.card === undefined ? at : layout.goals[hit.card];
    const grip = { x: at.x - corner.x, y: at.y - corner.y };
    this.press = {
      id: event.pointerId,
      start,
      pan: preview.pan,
      hit,
      grip,
      isEcho,
      trail: [start],
      phase: 'tap',
    };
    this.element.setPointerCapture(event.pointerId);
    if (hit?.card !== undefined && !canLift(position, hit.card)) preview.peek(hit.card);
  }

  private move(event: PointerEvent): void {
    const { press, preview } = this;
    if (press?.id !== event.pointerId) return;
    const at = sampleOf(event);
    const merged = event.getCoalescedEvents?.() ?? [];
    press.trail = [...press.trail, ...(merged.length > 0 ? merged.map(sampleOf) : [at])].slice(-SAMPLES_KEPT);
    if (press.phase === 'tap' && distance(at, press.start) > DRIFT) this.setOut(press);
    if (press.phase === 'drag' && this.isHolding(press)) preview.carry(at, press.grip);
    if (press.phase === 'swipe' && preview.view().frame.overflow > 0)
      preview.slide(press.pan + press.start.x - at.x);
  }

  /** A press on anything that cannot be lifted swipes the table, where the table can slide. */
  private setOut(press: Press): void {
    const { position, frame } = this.preview.view();
    const card = press.hit?.card;
    if (frame.overflow > 0) this.preview.peek(undefined);
    if (card !== undefined && (frame.overflow === 0 || canLift(position, card)))
      this.dispatch({ type: 'lift', card, by: 'drag' });
    press.phase = this.isHolding(press) ? 'drag' : 'swipe';
  }

  /** Escape, Undo or a dialog can empty the hand in mid-drag. */
  private isHolding(press: Press): boolean {
    const held = heldOf(this.preview.view().state);
    return held?.by === 'drag' && held.card === press.hit?.card;
  }

  private up(event: PointerEvent): void {
    const press = this.press?.id === event.pointerId && this.end();
    if (!press) return;
    const { frame } = this.preview.view();
    press.trail.push(sampleOf(event));
    if (press.phase === 'tap') this.tap(press, event.timeStamp);
    else if (this.isHolding(press)) this.drop(press, event);
    else if (press.phase === 'swipe' && frame.overflow > 0) {
      this.dispatch({ type: 'pan', to: panAfterSwipe(frame, this.preview.pan, velocityOf(press.trail).x) });
    }
  }

  private tap({ hit, start, isEcho }: Press, time: number): void {
    if (isEcho) return;
    const { position, state } = this.preview.view();
    const wasPeek = hit?.card !== undefined && !canLift(position, hit.card) && time - start.time > PEEK_MS;
    this.lastTap = start;
    if (isPaused(state)) this.dispatch({ type: 'pause' });
    else if (!wasPeek || heldOf(state)) this.dispatch(hit ? { type: 'tap', ...hit } : { type: 'release' });
  }

  /** The command goes now. The glide that follows only shows its result. */
  private drop({ grip, trail }: Press, event: PointerEvent): void {
    const { layout, frame, targets, held } = this.preview.view();
    const [card, at, velocity] = [held[0], this.preview.onTable(sampleOf(event)), velocityOf(trail)];
    const to = releaseTarget(layout, {
      held: rect(at.x - grip.x, at.y - grip.y, frame.card.width, frame.card.height),
      from: layout.goals[card].pile,
      legal: targets,
      velocity,
      isMouse: event.pointerType === 'mouse',
    });
    this.preview.fling(isThrow(velocity) ? velocity : STILL);
    this.dispatch(to === undefined ? { type: 'release' } : { type: 'drop', card, to });
  }
}
