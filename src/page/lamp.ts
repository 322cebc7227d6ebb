import type { SendInput } from '../contract/input';
import { perform } from '../contract/input';
import type { Verdict } from '../engine/verdict';
import { breadthOf } from '../layout/text';
import type { View } from '../layout/view';
import { say } from '../words/say';
import { button, html, place, setAttribute, setText } from './dom';

type Light = Verdict['kind'] | 'off' | 'thinking' | 'won' | 'error';

/** Nearly every verdict comes sooner than this, so the lamp keeps its light meanwhile and never flickers. */
const PATIENCE_MS = 400;

/** The outlook lamp. It is DOM, so it never costs a frame. */
export class Lamp {
  readonly element: HTMLButtonElement;
  private readonly word = html('span');
  private waiting?: number;

  constructor(send: SendInput) {
    const toggle = () => send(perform('lamp'));
    this.element = button({ class: 'lamp', 'data-control': 'outlook' }, toggle, html('i'), this.word);
    this.light('off');
  }

  show({ frame, table, settings, controls }: View): void {
    const isReplaced = controls.some(({ action }) => action.button?.place === 'lamp');
    const isOn = settings.showsOutlook || table.lamp === 'lit';
    place(this.element, frame.lamp);
    setAttribute(this.element, 'title', say('lamp-title'));
    setAttribute(this.element, 'hidden', !table.lamp || isReplaced);
    setAttribute(this.element, 'disabled', table.lamp === 'lit');
    setAttribute(this.element, 'aria-pressed', String(isOn));
    const light = table.cascade ? 'won' : (table.outlook ?? (table.solverFailure && 'error'));
    if (isOn && !light) {
      this.waiting ??= window.setTimeout(() => this.light('thinking'), PATIENCE_MS);
      return;
    }
    clearTimeout(this.waiting);
    this.waiting = undefined;
    this.light((isOn && light) || 'off');
  }

  private light(name: Light): void {
    const light = say(`light-${name}`);
    setText(this.word, light);
    this.word.style.setProperty('--letters', String(breadthOf(light)));
    setAttribute(this.element, 'data-light', name);
    setAttribute(this.element, 'aria-label', name !== 'off' && say('lamp-label', { light }));
  }
}
