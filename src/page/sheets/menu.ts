import { tableName } from '../../club/table';
import { movesMade } from '../../engine/history';
import { counted } from '../../engine/refusal';
import { button, html } from '../dom';
import type { Content, SheetContext } from './content';
import { settingRows } from './settings';

export function menuSheet(context: SheetContext): Content {
  const {
    view: { state },
    dispatch,
  } = context;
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
  return { title: 'Menu', body: [...aside, keys, ...settingRows(context)] };
}
