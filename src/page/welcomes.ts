import type { SendInput } from '../contract/input';
import { perform } from '../contract/input';
import type { Control } from '../layout/controls';
import { breadthOf } from '../layout/text';
import { button, html, icon, place, setAttribute, setChildren, setText } from './dom';
import './styles/welcomes.css';

/** A first visit's offers. They stay in the page once they are gone, so that they can fade. */
export class Welcomes {
  readonly element = html('div', { class: 'welcomes', inert: true });
  private readonly built = new Map<string, Record<'element' | 'label' | 'note', HTMLElement>>();

  constructor(private readonly send: SendInput) {}

  show(welcomes: readonly Control[]): void {
    setAttribute(this.element, 'inert', welcomes.length === 0);
    if (welcomes.length === 0) return;
    setChildren(
      this.element,
      welcomes.map((welcome) => this.update(welcome)),
    );
  }

  private update(welcome: Control): HTMLElement {
    const { action, box } = welcome;
    const { element, label, note } = this.built.get(action.id) ?? this.build(welcome);
    setText(label, action.label);
    setText(note, action.help || '');
    place(element, box);
    element.style.setProperty('--letters', String(breadthOf(action.label)));
    element.style.setProperty('--note-letters', String(breadthOf(action.help || '')));
    return element;
  }

  private build({ action }: Control) {
    const label = html('b');
    const note = html('small');
    const element = button(
      { 'data-control': action.id, 'data-action': action.id },
      () => this.send(perform(action.id)),
      action.icon && icon(action.icon),
      html('span', {}, label, ' ', note),
      icon('chevron-right'),
    );
    const parts = { element, label, note };
    this.built.set(action.id, parts);
    return parts;
  }
}
