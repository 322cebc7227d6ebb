import type { View } from '../layout/view';
import { html, place, setAttribute } from './dom';
import { withGlyphs } from './glyphs';

/** The latest message, for the eye and for a screen reader. */
export class StatusLine {
  readonly element = html('div', { class: 'status', role: 'status' });
  /** The element's own text is no guide, since a browser may have translated it. */
  private shown?: string;

  /** With `isNews`, even the same words are put up again, so that a repeated refusal is heard. */
  show({ status, settings, statusBox }: View, isNews: boolean): void {
    place(this.element, statusBox);
    setAttribute(this.element, 'data-terse', settings.hidesNarration);
    if (!isNews && this.shown === status.text) return;
    this.shown = status.text;
    this.element.replaceChildren(html('p', { 'data-tone': status.tone }, ...withGlyphs(status.text)));
  }
}
