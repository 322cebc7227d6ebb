import { factOf } from '../../coach/knowledge';
import type { View } from '../../layout/view';
import type { Dispatch } from '../../play/command';
import type { Sheet } from '../../play/sheet';
import type { State } from '../../play/state';
import { button, html, icon, setText } from '../dom';
import { clubBook } from './book';
import { eraseSheet } from './book-keep';
import type { Content, Errands, SheetContext } from './content';
import { keysSheet } from './keys';
import { leaveSheet } from './leave';
import { menuSheet } from './menu';
import { numberSheet } from './number';
import { pasteSheet } from './paste';
import { rulesSheet } from './rules';
import { shareSheet } from './share';
import { winSheet } from './win';

const PLAIN_SHEETS = {
  menu: menuSheet,
  keys: keysSheet,
  win: winSheet,
  number: numberSheet,
  erase: eraseSheet,
  share: shareSheet,
  paste: pasteSheet,
  rules: rulesSheet,
};
/** These hold typed text, which drawing them again would lose. */
const FORMS: readonly Sheet['name'][] = ['number', 'share', 'paste'];

function contentOf(sheet: Sheet, context: SheetContext): Content {
  if (sheet.name === 'leave') return leaveSheet(context, sheet.order);
  return sheet.name === 'book' ? clubBook(context, sheet) : PLAIN_SHEETS[sheet.name](context);
}

/** What an open sheet is drawn from. */
const sourcesOf = (
  { remark: _, ...sheet }: Sheet,
  { book, aside, settings, knowledge, game }: State,
): unknown[] =>
  FORMS.includes(sheet.name)
    ? [sheet.name]
    : [JSON.stringify(sheet), book, aside, settings.back, factOf(knowledge, game.history.start)?.par];

/** One native dialog, which shows the sheet that the state names. */
export class Sheets {
  readonly element = html('dialog', { 'aria-labelledby': 'sheet-title' });
  private readonly header = html('header');
  private readonly body = html('div', { class: 'body', tabindex: 0 });
  private readonly remark = html('p', { class: 'remark', role: 'alert' });
  private shown?: { readonly name: Sheet['name']; readonly sources: unknown[] };

  constructor(
    private readonly dispatch: Dispatch,
    private readonly errands: Errands,
  ) {
    this.element.append(html('div', { class: 'sheet' }, this.header, this.body, this.remark));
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
    const [wanted, before] = [view.state.sheet, this.shown];
    const sheet = wanted?.name === 'win' && isMoving && before?.name !== 'win' ? null : wanted;
    this.shown = sheet ? { name: sheet.name, sources: sourcesOf(sheet, view.state) } : undefined;
    setText(this.remark, sheet?.remark ?? '');
    if (sheet?.name !== before?.name) {
      this.element.close();
      this.body.replaceChildren();
      if (!sheet) return;
      this.draw(sheet, view);
      this.element.showModal();
      this.body.scrollTop = 0;
    } else if (sheet && this.shown?.sources.some((source, index) => source !== before?.sources[index])) {
      this.redraw(sheet, view);
    }
  }

  private draw(sheet: Sheet, view: View): void {
    const { title, tabs, body } = contentOf(sheet, { view, dispatch: this.dispatch, ...this.errands });
    const close = button({ class: 'close', 'aria-label': 'Close' }, () => this.close(), icon('x'));
    this.element.dataset.sheet = sheet.name;
    this.header.replaceChildren(html('h2', { id: 'sheet-title' }, title), tabs || '', close);
    this.body.replaceChildren(...body.map((child) => child || ''));
  }

  /** Draws the open sheet again, and gives the focus back to the control of the same name. */
  private redraw(sheet: Sheet, view: View): void {
    const nameOf = (element: Element | null) => element?.id || element?.ariaLabel || element?.textContent;
    const [name, { scrollTop }] = [nameOf(document.activeElement), this.body];
    this.draw(sheet, view);
    const controls = [...this.element.querySelectorAll<HTMLElement>('button, input, select')];
    (controls.find((each) => nameOf(each) === name) ?? this.body).focus({ preventScroll: true });
    this.body.scrollTop = scrollTop;
  }

  private close(): void {
    this.dispatch({ type: 'sheet', sheet: null });
  }
}
