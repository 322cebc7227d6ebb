import type { View } from '../layout/view';
import { statusOf } from '../words/status';
import { html, place, setAttribute } from './dom';

/** The latest message, for the eye and for a screen reader. */
export class StatusLine {
  readonly element = html('div', { class: 'status', role: 'status' });

  /** With `isNews`, even the same words are put up again, so that a repeated refusal is heard. */
  show({ state, statusBox }: View, isNews: boolean): void {
    const status = statusOf(state);
    place(this.element, statusBox);
    setAttribute(this.element, 'data-terse', state.settings.hidesNarration);
    if (!isNews && this.element.textContent === status.text) return;
    this.element.replaceChildren(html('p', { 'data-tone': status.tone }, status.text));
  }
}
