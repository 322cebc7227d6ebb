import type { Card } from '../engine/card';
import { canLift } from '../engine/move';
import type { Dispatch } from '../play/command';
import { dropTarget } from '../present/drop';
import { distance, type Point, rect } from '../present/geometry';
import { type Hit, hitTest } from '../present/layout';
import type { View } from '../present/view';

/** A press that drifts no further than this is still a tap. */
const DRIFT = 8;
const DOUBLE_CLICK_MS = 250;
/** A buried card that is held for longer was being looked at, not played. */
const PEEK_MS = 350;

/** What the pointer needs of the scene. */
export interface Surface {
  view(): View;
  peek(card: Card | undefined): void;
  carry(head: Point): void;
  hover(at: Point | undefined, isDown: boolean): void;
  skipFlourish(): void;
}

interface Press {
  readonly id: number;
  readonly at: Point;
  readonly time: number;
  readonly hit?: Hit;
  /** From the pressed card's corner to the pointer. */
  readonly grip: Point;
  /** The second press of a double click, which may drag but never taps. */
  readonly isEcho: boolean;
  phase: 'tap' | 'drag' | 'spent';
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Turns presses on the table into commands. It reads the layout, never the moving sprites. */
export class Pointer {
  private press?: Press;
  private lastTap?: Press;

  constructor(
    private readonly element: HTMLElement,
    private readonly surface: Surface,
    private readonly dispatch: Dispatch,
  ) {
    element.addEventListener('pointerdown', (event) => this.down(event));
    element.addEventListener('pointermove', (event) => this.move(event));
    element.addEventListener('pointerup', (event) => this.up(event));
    element.addEventListener('pointerleave', () => surface.hover(undefined, false));
    element.addEventListener('pointercancel', (event) => {
      if (event.pointerId === this.press?.id) this.cancel();
    });
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    window.addEventListener('blur', () => this.cancel());
  }

  /** Ends a press with no move. */
  cancel(): void {
    const press = this.end();
    if (press?.phase === 'drag') this.dispatch({ type: 'release' });
  }

  private end(): Press | undefined {
    const { press } = this;
    this.press = undefined;
    this.surface.peek(undefined);
    return press;
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    const at = pointOf(event);
    this.surface.hover(at, true);
    if (event.target instanceof Element && event.target.closest('[data-control]')) return;
    const { lastTap } = this;
    this.lastTap = undefined;
    const isEcho =
      !!lastTap && event.timeStamp - lastTap.time <= DOUBLE_CLICK_MS && distance(at, lastTap.at) <= DRIFT;

    const { layout, position, isWon } = this.surface.view();
    if (isWon && !isEcho) this.surface.skipFlourish();
    const hit = hitTest(layout, at);
    const corner = hit?.card === undefined ? at : layout.goals[hit.card];
    const grip = { x: at.x - corner.x, y: at.y - corner.y };
    this.press = { id: event.pointerId, at, time: event.timeStamp, hit, grip, isEcho, phase: 'tap' };
    this.element.setPointerCapture(event.pointerId);
    if (hit?.card !== undefined && !canLift(position, hit.card)) this.surface.peek(hit.card);
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    const at = pointOf(event);
    if (!press && event.pointerType !== 'touch') this.surface.hover(at, event.buttons === 1);
    if (press?.id !== event.pointerId) return;
    if (press.phase === 'tap' && distance(at, press.at) > DRIFT) this.beginDrag(press);
    if (press.phase === 'drag' && this.isHolding(press)) this.surface.carry(headOf(press, at));
  }

  private beginDrag(press: Press): void {
    const card = press.hit?.card;
    if (card !== undefined) this.dispatch({ type: 'lift', card, by: 'drag' });
    press.phase = this.isHolding(press) ? 'drag' : 'spent';
  }

  /** Escape, Undo or a dialog can empty the hand in mid-drag. */
  private isHolding(press: Press): boolean {
    const { held } = this.surface.view().state;
    return held?.by === 'drag' && held.card === press.hit?.card;
  }

  private up(event: PointerEvent): void {
    this.surface.hover(event.pointerType === 'touch' ? undefined : pointOf(event), false);
    if (this.press?.id !== event.pointerId) return;
    const press = this.end();
    if (press?.phase === 'tap') this.tap(press, event.timeStamp);
    else if (press && this.isHolding(press)) this.drop(press, pointOf(event));
  }

  private tap(press: Press, time: number): void {
    if (press.isEcho) return;
    const { hit } = press;
    const { position, state } = this.surface.view();
    const wasPeek = hit?.card !== undefined && !canLift(position, hit.card) && time - press.time > PEEK_MS;
    this.lastTap = press;
    if (state.paused) this.dispatch({ type: 'pause' });
    else if (!wasPeek) this.dispatch(hit ? { type: 'tap', ...hit } : { type: 'release' });
  }

  private drop(press: Press, at: Point): void {
    const { layout, frame, targets, held } = this.surface.view();
    const [card, head] = [held[0], headOf(press, at)];
    const box = rect(head.x, head.y, frame.card.width, frame.card.height);
    const to = dropTarget(layout, box, layout.goals[card].pile, targets);
    this.dispatch(to === undefined ? { type: 'release' } : { type: 'drop', card, to });
  }
}

const headOf = ({ grip }: Press, at: Point): Point => ({ x: at.x - grip.x, y: at.y - grip.y });
