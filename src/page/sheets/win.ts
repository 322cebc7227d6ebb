import { newGameCommand } from '../../present/controls';
import { button, html } from '../dom';
import type { Content, SheetContext } from './content';

export function winSheet({ view: { plate, state }, dispatch }: SheetContext): Content {
  const figure = (value: string | number, label: string) =>
    html('p', {}, html('b', {}, String(value)), ` ${label}`);
  const next = button(
    { class: 'action main', autofocus: true },
    () => dispatch(newGameCommand(state)),
    'Next table',
  );
  return {
    title: 'You won',
    body: [
      html('p', { class: 'note' }, plate.table),
      html(
        'div',
        { class: 'figures' },
        figure(plate.time, 'time'),
        figure(plate.moves, plate.moves === 1 ? 'move' : 'moves'),
      ),
      html('div', { class: 'actions' }, next),
    ],
  };
}
