import type { ActionView } from '../contract/action';
import { isEnabled } from '../contract/action';
import type { SendInput } from '../contract/input';
import { perform } from '../contract/input';
import type { Control } from '../layout/controls';
import { say } from '../words/say';
import { button, html, place, setAttribute, setChildren, setText } from './dom';
import { repeatWhileHeld } from './hold-to-repeat';

/** The real buttons, each transparent over its drawn control. */
export class Buttons {
  readonly element = html('div', { class: 'controls' });
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(private readonly send: SendInput) {}

  show(controls: readonly Control[], namesKeys: boolean): void {
    this.element.classList.toggle('named', namesKeys);
    setChildren(
      this.element,
      controls.map((control) => this.update(control)),
    );
  }

  private update({ action, box }: Control): HTMLButtonElement {
    const { id, label } = action;
    const key = action.keys?.at(0);
    const element = this.buttons.get(id) ?? this.create(action);
    setText(element, label);
    place(element, box);
    setAttribute(element, 'aria-keyshortcuts', key);
    setAttribute(element, 'title', key && say('control-with-key', { label, key }));
    // A `disabled` button would drop the focus as the last move is undone.
    setAttribute(element, 'aria-disabled', !isEnabled(action) && 'true');
    return element;
  }

  private create({ id, repeats }: ActionView): HTMLButtonElement {
    const press = () => this.send(perform(id));
    const element = button({ 'data-control': id, 'data-action': id }, press);
    if (repeats) repeatWhileHeld(element, press);
    this.buttons.set(id, element);
    return element;
  }
}
