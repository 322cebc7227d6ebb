import type { Control } from '../layout/controls';
import type { Dispatch } from '../play/command';
import { controlLabel } from '../words/names';
import { say } from '../words/say';
import { button, html, place, setAttribute, setChildren, setText } from './dom';

/** The real buttons, each transparent over its drawn control. */
export class Buttons {
  readonly element = html('div', { class: 'controls' });
  private readonly buttons = new Map<Control['name'], HTMLButtonElement>();
  private controls: readonly Control[] = [];

  constructor(private readonly dispatch: Dispatch) {}

  show(controls: readonly Control[]): void {
    this.controls = controls;
    setChildren(
      this.element,
      controls.map((control) => this.update(control)),
    );
  }

  private update(control: Control): HTMLButtonElement {
    const { name, shortcut, enabled, seat } = control;
    const label = controlLabel(control);
    const element =
      this.buttons.get(name) ?? button({ 'data-control': name }, (event) => this.press(name, event));
    this.buttons.set(name, element);
    setText(element, label);
    place(element, seat);
    setAttribute(element, 'aria-keyshortcuts', shortcut);
    setAttribute(element, 'title', shortcut && say('control-with-key', { label, key: shortcut }));
    // A `disabled` button would drop the focus as the last move is undone.
    setAttribute(element, 'aria-disabled', !enabled && 'true');
    return element;
  }

  private press(name: Control['name'], { detail }: MouseEvent): void {
    const control = this.controls.find((each) => each.name === name);
    // One offer takes another's place, so the second half of a double click would press a stranger.
    if (control?.isOffer && detail > 1) return;
    if (control?.enabled) this.dispatch(control.command);
  }
}
