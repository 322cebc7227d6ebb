import type { View } from '../layout/view';
import { html, place } from './dom';

/** The latest message, for the eye and for a screen reader. */
export class StatusLine {
  readonly element = html('div', { class: 'status', role: 'status' });

  /** With `isNews`, even the same words are put up again, so that a repeated refusal is heard. */
  show({ status, statusBox }: View, isNews: boolean): void {
    place(this.element, statusBox);
    if (!isNews && this.element.textContent === status.text) return;
    this.element.replaceChildren(html('p', { 'data-tone': status.tone }, status.text));
  }
}
