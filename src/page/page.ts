import './styles/room.css';
import './styles/plate.css';
import './styles/sheet.css';
import './styles/menu.css';
import './styles/book.css';
import './styles/coach.css';
import { isWon } from '../engine/position';
import type { View } from '../layout/view';
import type { Bus } from '../play/bus';
import type { GameEvent } from '../play/event';
import { Buttons } from './buttons';
import { html, setAttribute } from './dom';
import { listenToKeys } from './keyboard';
import { Lamp } from './lamp';
import { Piles } from './piles';
import { Plate } from './plate';
import { ReviewPanel } from './review-panel';
import type { Errands } from './sheets/content';
import { Sheets } from './sheets/sheets';
import { StatusLine } from './status-line';

/** All that is DOM: the twin over the canvas, the plate, the status line and the sheets. */
export class Page {
  private readonly twin = html('div', { 'data-table': true });
  private readonly status = new StatusLine();
  private readonly piles: Piles;
  private readonly buttons: Buttons;
  private readonly plate: Plate;
  private readonly lamp: Lamp;
  private readonly review: ReviewPanel;
  private readonly sheets: Sheets;
  private view?: View;
  private isMoving = false;

  constructor(room: HTMLElement, bus: Bus, errands: Errands) {
    this.piles = new Piles(bus.dispatch);
    this.buttons = new Buttons(bus.dispatch);
    this.plate = new Plate(bus.dispatch);
    this.lamp = new Lamp(bus);
    this.review = new ReviewPanel(bus);
    this.sheets = new Sheets(bus.dispatch, errands);
    this.twin.append(this.piles.element, this.buttons.element, this.plate.element, this.lamp.element);
    room.append(this.status.element, this.twin);
    room.after(this.review.element, this.sheets.element);
    listenToKeys(bus, (key) => this.piles.step(key));
  }

  show(view: View, events: readonly GameEvent[]): void {
    const focused = document.activeElement;
    this.view = view;
    this.piles.show(view);
    this.buttons.show(view.controls);
    this.plate.show(view);
    this.lamp.show(view);
    this.status.show(view, events.length > 0);
    setAttribute(this.twin, 'data-won', isWon(view.position));
    setAttribute(this.twin, 'data-hint', view.hint?.notation);
    setAttribute(this.twin, 'data-outlook', view.outlook);
    this.sheets.show(view, this.isMoving);
    const wasInReview = this.review.element.contains(document.activeElement);
    this.review.show(view);
    const isLost = focused !== document.body && document.activeElement === document.body;
    if (isLost || (wasInReview && !view.state.review)) this.piles.focus();
  }

  setMoving(isMoving: boolean): void {
    if (isMoving === this.isMoving) return;
    this.isMoving = isMoving;
    if (this.view && !isMoving) this.sheets.show(this.view, isMoving);
    setAttribute(this.twin, 'data-moving', isMoving);
  }
}
