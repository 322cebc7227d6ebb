import type { Dispatch } from '../../play/command';
import type { Sheet } from '../../play/state';
import type { View } from '../../present/view';
import { button, html, icon } from '../dom';
import type { Content, SheetContext } from './content';
import { keysSheet } from './keys';
import { leaveSheet } from './leave';
import { menuSheet } from './menu';
import { winSheet } from './win';

function contentOf(sheet: Sheet, context: SheetContext): Content {
  switch (sheet.name) {
    case 'menu':
      return menuSheet(context);
    case 'keys':
      return keysSheet();
    case 'leave':
      return leaveSheet(context, sheet.order);
    case 'win':
      return winSheet(context);
  }
}

/** One native dialog, which shows the sheet that the state names. */
export class Sheets {
  readonly element = html('dialog', { 'aria-labelledby': 'sheet-title' });
  private shown: Sheet | null = null;

  constructor(private readonly dispatch: Dispatch) {
    this.element.addEventListener('cancel', () => this.close());
    // A phone's back gesture can close a dialog without `cancel`.
    this.element.addEventListener('close', () => this.shown && !this.element.open && this.close());
    let isPressOutside = false;
    this.element.addEventListener('pointerdown', (event) => {
      isPressOutside = event.target === this.element;
    });
    this.element.addEventListener(
      'click',
      (event) => isPressOutside && event.target === this.element && this.close(),
    );
  }

  /** The win sheet waits for the cards to rest, so that it never hides the cascade. */
  show(view: View, isMoving: boolean): void {
    const wanted = view.state.sheet;
    const sheet = wanted?.name === 'win' && isMoving && this.shown !== wanted ? null : wanted;
    if (sheet === this.shown) return;
    this.shown = sheet;
    this.element.close();
    this.element.replaceChildren();
    if (!sheet) return;
    const { title, body } = contentOf(sheet, { view, dispatch: this.dispatch });
    const close = button({ class: 'close', 'aria-label': 'Close' }, () => this.close(), icon('x'));
    const heading = html('header', {}, html('h2', { id: 'sheet-title' }, title), close);
    this.element.dataset.sheet = sheet.name;
    this.element.append(
      html('div', { class: 'sheet' }, heading, html('div', { class: 'body', tabindex: 0 }, ...body)),
    );
    this.element.showModal();
  }

  private close(): void {
    this.dispatch({ type: 'sheet', sheet: null });
  }
}
