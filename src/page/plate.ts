import type { View } from '../layout/view';
import type { Dispatch } from '../play/command';
import { button, html, icon, place, setAttribute, setText } from './dom';

/** The brass plate. It is DOM text, so a tick of the clock draws no frame. */
export class Plate {
  readonly element: HTMLElement;
  private readonly table = html('span', { 'data-plate': 'table' });
  private readonly time = html('span', { 'data-plate': 'time' });
  private readonly count = html('span');
  private readonly unit = html('small');
  private readonly clock: HTMLButtonElement;

  constructor(dispatch: Dispatch) {
    const pause = () => dispatch({ type: 'pause' });
    const action = html('span', { class: 'unseen' }, 'Pause ');
    this.clock = button(
      { 'data-control': 'pause', title: 'Pause (P)' },
      pause,
      action,
      this.time,
      icon('pause'),
    );
    const moves = html('span', { 'data-plate': 'moves' }, this.count, ' ', this.unit);
    this.element = html('div', { class: 'plate' }, this.table, this.clock, moves);
  }

  show({ frame, plate, state }: View): void {
    place(this.element, frame.plate);
    setAttribute(this.element, 'data-form', frame.plate.form);
    setAttribute(this.element, 'data-cramped', frame.plate.width < 150 + plate.table.length * 7);
    this.element.style.setProperty('--width', `${frame.plate.width}px`);
    this.element.style.setProperty('--letters', String(plate.table.length));
    setAttribute(this.clock, 'aria-pressed', String(state.paused));
    setText(this.table, plate.table);
    setAttribute(this.time, 'hidden', state.settings.hidesClock);
    setText(this.time, plate.time);
    setText(this.count, String(plate.moves));
    setText(this.unit, plate.moves === 1 ? 'move' : 'moves');
  }
}
