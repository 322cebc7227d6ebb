import type { Control } from '../layout/controls';
import type { Dispatch } from '../play/command';
import { controlLabel } from '../words/names';
import { say } from '../words/say';
import { button, html, place, setAttribute, setChildren, setText } from './dom';
import { repeatWhileHeld } from './hold-to-repeat';

/** The public names that differ from a control's own. A puzzle's Retry restarts it. */
const ACTIONS: Partial<Record<Control['name'], string>> = {
  new: 'new-game',
  clear: 'clear-selection',
  again: 'restart',
};

/** The real buttons, each transparent over its drawn control. */
export class Buttons {
  readonly element = html('div', { class: 'controls' });
  private readonly buttons = new Map<Control['name'], HTMLButtonElement>();
  private controls: readonly Control[] = [];

  constructor(private readonly dispatch: Dispatch) {}

  show(controls: readonly Control[], namesKeys: boolean): void {
    this.element.classList.toggle('named', namesKeys);
    this.controls = controls;
    setChildren(
      this.element,
      controls.map((control) => this.update(control)),
    );
  }

  private update(control: Control): HTMLButtonElement {
    const { name, shortcut, enabled, box } = control;
    const label = controlLabel(control);
    const element = this.buttons.get(name) ?? this.create(name);
    setText(element, label);
    place(element, box);
    setAttribute(element, 'aria-keyshortcuts', shortcut);
    setAttribute(element, 'title', shortcut && say('control-with-key', { label, key: shortcut }));
    // A `disabled` button would drop the focus as the last move is undone.
    setAttribute(element, 'aria-disabled', !enabled && 'true');
    return element;
  }

  private create(name: Control['name']): HTMLButtonElement {
    const press = () => {
      const control = this.controls.find((each) => each.name === name);
      if (control?.enabled) this.dispatch(control.command);
    };
    const element = button({ 'data-control': name, 'data-action': ACTIONS[name] ?? name }, press);
    if (name === 'undo' || name === 'redo') repeatWhileHeld(element, press);
    this.buttons.set(name, element);
    return element;
  }
}
