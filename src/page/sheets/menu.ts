import { tableName } from '../../club/table';
import { movesMade } from '../../engine/history';
import { counted } from '../../engine/refusal';
import type { Settings } from '../../play/settings';
import { button, html } from '../dom';
import type { Content, SheetContext } from './content';

const SWITCHES: readonly (readonly [keyof Settings, string, string])[] = [
  ['tapSelects', 'Tap selects', 'Tap a card, then tap where it goes'],
  ['letterKeys', 'Single-letter keys', 'Type moves such as 52, and Z to undo'],
];

export function menuSheet({ view: { state }, dispatch }: SheetContext): Content {
  const switches = SWITCHES.map(([name, label, note]) => {
    const input = html('input', { type: 'checkbox', checked: state.settings[name] });
    input.addEventListener('change', () => dispatch({ type: 'set', settings: { [name]: input.checked } }));
    return html('label', { class: 'row' }, html('span', {}, label, html('small', {}, note)), input);
  });
  const aside = state.aside.map(({ id, table, history }) =>
    button(
      { class: 'row' },
      () => dispatch({ type: 'resume', id }),
      html(
        'span',
        {},
        `Resume ${tableName(table)}`,
        html('small', {}, counted(movesMade(history).length, 'move')),
      ),
    ),
  );
  const keys = button({ class: 'row' }, () => dispatch({ type: 'sheet', sheet: { name: 'keys' } }), 'Keys');
  return { title: 'Menu', body: [...aside, ...switches, keys] };
}
