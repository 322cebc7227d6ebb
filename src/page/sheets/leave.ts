import type { Order } from '../../club/order';
import { button, html } from '../dom';
import type { Content, SheetContext } from './content';

export function leaveSheet({ view, dispatch }: SheetContext, order: Order): Content {
  // The focus starts on the harmless choice, so that a stray Enter costs nothing.
  const stay = button(
    { class: 'action', autofocus: true },
    () => dispatch({ type: 'sheet', sheet: null }),
    'Keep playing',
  );
  const leave = button(
    { class: 'action main' },
    () => dispatch({ type: 'order', order, confirmed: true }),
    'Deal a new game',
  );
  return {
    title: 'Leave this table?',
    body: [
      html('p', {}, `${view.plate.table} is not finished.`),
      html('div', { class: 'actions' }, stay, leave),
    ],
  };
}
