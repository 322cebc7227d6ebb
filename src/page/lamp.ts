import type { View } from '../layout/view';
import type { Bus } from '../play/bus';
import { button, html, place, setAttribute, setText } from './dom';

const WORDS = {
  off: 'Outlook',
  winnable: 'Winnable',
  lost: 'Lost',
  unknown: 'Not sure',
  thinking: 'Thinking',
  won: 'Won',
};
/** Nearly every verdict comes sooner than this, so the lamp keeps its light meanwhile and never flickers. */
const PATIENCE_MS = 400;

/** The outlook lamp. It is DOM, so it never costs a frame. */
export class Lamp {
  readonly element: HTMLButtonElement;
  private readonly word = html('span');
  private waiting?: number;

  constructor({ state, dispatch }: Bus) {
    const toggle = () =>
      dispatch({ type: 'set', settings: { showsOutlook: !state().settings.showsOutlook } });
    const title = 'Shows whether this position can still be won (O)';
    this.element = button({ class: 'lamp', 'data-control': 'outlook', title }, toggle, html('i'), this.word);
    this.light('off');
  }

  show({ frame, outlook, state, isWon }: View): void {
    const isOn = state.settings.showsOutlook;
    place(this.element, frame.lamp);
    setAttribute(this.element, 'aria-pressed', String(isOn));
    if (isOn && !outlook) {
      this.waiting ??= window.setTimeout(() => this.light('thinking'), PATIENCE_MS);
      return;
    }
    clearTimeout(this.waiting);
    this.waiting = undefined;
    this.light(isOn && outlook ? (isWon ? 'won' : outlook) : 'off');
  }

  private light(name: keyof typeof WORDS): void {
    setText(this.word, WORDS[name]);
    setAttribute(this.element, 'data-light', name);
    setAttribute(this.element, 'aria-label', name !== 'off' && `Outlook: ${WORDS[name]}`);
  }
}
