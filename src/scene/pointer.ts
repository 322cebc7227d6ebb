import type { SendInput } from '../contract/input';
import { perform } from '../contract/input';
import { canLift } from '../engine/move';
import { isHome } from '../engine/pile';
import { pileOf, topOf } from '../engine/position';
import { laneAt } from '../input/drop';
import { isThrown, landingPile } from '../input/landing';
import { type CountedPress, countPress, sampleOf, slopOf } from '../input/repeats';
import { isThrow, type Sample, STILL, velocityOf } from '../input/velocity';
import { contains, distance, type Point, rect } from '../layout/geometry';
import { type Hit, hitTest } from '../layout/layout';
import { panAfterSwipe } from '../layout/pan';
import type { GesturePreview } from './gesture-preview';

/** A card that is pressed for longer is being looked at, not played. */
const LONG_PRESS_MS = 500;
/** The same for a buried card, which shows its face at once. */
const PEEK_MS = 350;
/** The two fingers of a pinch land within this time of each other. */
const PINCH_MS = 250;
const SAMPLES_KEPT = 64;

interface Press {
  readonly id: number;
  readonly start: CountedPress;
  readonly pan: number;
  readonly hit?: Hit;
  /** From the pressed card's corner to the pointer. */
  readonly grip: Point;
  /** It repeats a tap on the same spot, which was on a pile or on the felt. */
  readonly repeats?: 'pile' | 'felt';
  /** The right button, which never drags. */
  readonly isSecondary: boolean;
  readonly longPress?: number;
  trail: Sample[];
  phase: 'tap' | 'drag' | 'swipe';
}

/** Turns presses on the table into commands. It reads the layout, never the moving sprites. */
export class Pointer {
  private press?: Press;
  private lastTap?: CountedPress & { readonly on: 'pile' | 'felt' };

  constructor(
    private readonly element: HTMLElement,
    private readonly preview: GesturePreview,
    private readonly send: SendInput,
  ) {
    element.addEventListener('pointerdown', (event) => this.down(event));
    element.addEventListener('pointermove', (event) => this.move(event));
    element.addEventListener('pointerup', (event) => this.up(event));
    element.addEventListener('pointercancel', (event) => event.pointerId === this.press?.id && this.cancel());
    window.addEventListener('blur', () => this.cancel());
    document.addEventListener('visibilitychange', () => this.cancel());
  }

  /** Ends a press with no move. */
  cancel(): void {
    if (this.end()?.phase === 'drag') this.send({ type: 'put-back' });
  }

  private end(): Press | undefined {
    const { press, preview } = this;
    this.press = undefined;
    clearTimeout(press?.longPress);
    preview.peek(undefined);
    if (preview.view().table.hand.search?.kind === 'kin') this.send({ type: 'put-back' });
    if (press && preview.pan !== preview.view().pan) this.send({ type: 'pan', to: preview.pan });
    return press;
  }

  private down(event: PointerEvent): void {
    const { press } = this;
    // A second finger makes a pinch of a press that has only just begun, and is ignored in a drag.
    const isPinch = press && (press.phase === 'tap' || event.timeStamp - press.start.time < PINCH_MS);
    if (event.isPrimary || isPinch) this.cancel();
    const isOnControl = event.target instanceof Element && event.target.closest('[data-control]');
    const isOnRail = this.preview
      .view()
      .frame.rails.some((rail) => rail.isSolid && contains(rail, sampleOf(event)));
    if (event.isPrimary && (event.button === 0 || event.button === 2) && !isOnControl && !isOnRail)
      this.begin(event);
  }

  private begin(event: PointerEvent): void {
    const { preview, lastTap } = this;
    const { layout, table, frame } = preview.view();
    const { position } = table;
    const start = countPress(lastTap, sampleOf(event), slopOf(event.pointerType).repeat);
    const isSecondary = event.button === 2 || event.ctrlKey;
    const repeats = start.count > 1 ? lastTap?.on : undefined;
    this.lastTap = undefined;
    if (table.cascade && !repeats) preview.skipFlights();
    if (frame.overflow > 0) preview.slide(preview.pan);

    const at = preview.onTable(start);
    const hit = hitTest(layout, at) ?? (table.hand.held ? laneAt(preview.view(), at) : undefined);
    const card = hit && !isHome(hit.pile) ? hit.card : undefined;
    const corner = hit?.card === undefined ? at : layout.goals[hit.card];
    const findKin = () => card !== undefined && this.send({ type: 'find', search: { kind: 'kin', card } });
    this.press = {
      id: event.pointerId,
      start,
      pan: preview.pan,
      hit,
      grip: { x: at.x - corner.x, y: at.y - corner.y },
      repeats,
      isSecondary,
      longPress: isSecondary ? undefined : window.setTimeout(findKin, LONG_PRESS_MS),
      trail: [start],
      phase: 'tap',
    };
    this.element.setPointerCapture(event.pointerId);
    if (card !== undefined && (isSecondary || !canLift(position, card))) preview.peek(card);
    if (hit && isHome(hit.pile) && !isSecondary)
      this.send({ type: 'find', search: { kind: 'next', home: hit.pile } });
  }

  private move(event: PointerEvent): void {
    const { press, preview } = this;
    if (press?.id !== event.pointerId || press.isSecondary) return;
    const at = sampleOf(event);
    const merged = event.getCoalescedEvents?.() ?? [];
    press.trail = [...press.trail, ...(merged.length > 0 ? merged.map(sampleOf) : [at])].slice(-SAMPLES_KEPT);
    if (press.phase === 'tap' && distance(at, press.start) > slopOf(event.pointerType).drift)
      this.setOut(press);
    if (press.phase === 'drag' && this.isHolding(press)) preview.carry(at, press.grip);
    if (press.phase === 'swipe' && preview.view().frame.overflow > 0)
      preview.slide(press.pan + press.start.x - at.x);
  }

  /** A press on anything that cannot be lifted swipes the table, where the table can slide. */
  private setOut(press: Press): void {
    const { table, frame } = this.preview.view();
    const card = press.hit?.card;
    clearTimeout(press.longPress);
    if (frame.overflow > 0) this.preview.peek(undefined);
    if (card !== undefined && (frame.overflow === 0 || canLift(table.position, card)))
      this.send({ type: 'lift', card, by: 'drag' });
    press.phase = this.isHolding(press) ? 'drag' : 'swipe';
  }

  /** Escape, Undo or a dialog can empty the hand in mid-drag. */
  private isHolding(press: Press): boolean {
    const held = this.preview.view().table.hand.held;
    return held?.by === 'drag' && held.card === press.hit?.card;
  }

  private up(event: PointerEvent): void {
    const press = this.press?.id === event.pointerId && this.end();
    if (!press) return;
    const { frame } = this.preview.view();
    press.trail.push(sampleOf(event));
    if (press.phase === 'tap') this.tap(press, event.timeStamp - press.start.time);
    else if (this.isHolding(press)) this.drop(press, event);
    else if (press.phase === 'swipe' && frame.overflow > 0) {
      this.send({ type: 'pan', to: panAfterSwipe(frame, this.preview.pan, velocityOf(press.trail).x) });
    }
  }

  private tap({ hit, start, repeats, isSecondary }: Press, duration: number): void {
    const { position, hand, isFaceDown } = this.preview.view().table;
    const card = hit?.card;
    const isBuried =
      card !== undefined &&
      (isSecondary ? topOf(position, pileOf(position, card)) !== card : !canLift(position, card));
    const wasLook = isBuried
      ? duration > PEEK_MS
      : card !== undefined && !isSecondary && duration > LONG_PRESS_MS;
    // A tap that resumes the game is not the first of a double tap on the felt.
    // A double click on a selected card is complete, so another may follow at once.
    if (!isSecondary && !(repeats && hand.held))
      this.lastTap = { ...start, on: hit || isFaceDown ? 'pile' : (repeats ?? 'felt') };
    if (isFaceDown) {
      if (!repeats) this.send(perform('resume'));
    } else if (isSecondary) {
      if (!wasLook) this.send(perform('send-safe'));
    } else if (!hit) {
      if (repeats !== 'pile') this.send(repeats ? perform('send-safe') : { type: 'put-back' });
    } else if (!wasLook || hand.held) this.send({ type: repeats ? 'tap-again' : 'tap', ...hit });
    // A click that has put a card down is complete too, so the next may pick up from the same pile.
    if (hand.held && this.preview.view().table.position !== position) this.lastTap = undefined;
  }

  /** The command goes now. The glide that follows only shows its result. */
  private drop({ grip, trail, start, pan }: Press, event: PointerEvent): void {
    const view = this.preview.view();
    const card = view.held[0];
    const at = this.preview.onTable(sampleOf(event));
    const velocity = velocityOf(trail);
    const letGo = {
      held: rect(at.x - grip.x, at.y - grip.y, view.frame.card.width, view.frame.card.height),
      at,
      start: { x: start.x + pan, y: start.y },
      from: view.layout.goals[card].pile,
      legal: view.table.targets,
      velocity,
      isMouse: event.pointerType === 'mouse',
    };
    const to = landingPile(view, letGo);
    this.preview.fling(isThrow(velocity) ? velocity : STILL);
    if (to === undefined) this.send({ type: 'put-back' });
    else this.send({ type: 'drop', card, to, isThrown: isThrown(view, letGo) });
  }
}
