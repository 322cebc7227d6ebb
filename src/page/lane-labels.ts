import type { LaneBox } from '../layout/race';
import { html, place, setAttribute, setText } from './dom';
import './styles/lanes.css';

class LaneLabel {
  private readonly name = html('bdi');
  private readonly figure = html('b');
  private readonly unit = html('small');
  readonly element = html('li', {}, this.name, ' ', html('span', {}, this.figure, ' ', this.unit));

  show({ name, figure, unit, text, nameWidth }: LaneBox): void {
    place(this.element, text);
    setAttribute(this.element, 'data-apart', !!nameWidth);
    this.name.style.maxWidth = nameWidth ? `${nameWidth}px` : '';
    setText(this.name, name);
    setText(this.figure, figure);
    setText(this.unit, unit ?? '');
  }
}

/** The names and figures of a race. The scene draws its bars. */
export class LaneLabels {
  readonly element = html('ul', { class: 'lanes', hidden: true });
  private labels: LaneLabel[] = [];

  show(lanes: readonly LaneBox[]): void {
    if (lanes.length !== this.labels.length) {
      this.labels = lanes.map(() => new LaneLabel());
      this.element.replaceChildren(...this.labels.map(({ element }) => element));
      setAttribute(this.element, 'hidden', lanes.length === 0);
    }
    for (const [index, lane] of lanes.entries()) this.labels[index].show(lane);
  }
}
