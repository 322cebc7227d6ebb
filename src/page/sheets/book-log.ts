import { type Book, withRecords } from '../../club/book';
import { localDate, shortDate } from '../../club/evening';
import { isInProgress, isOpen } from '../../club/game';
import { dateOf, LOG_ORDERS, type LogOrder, movesIn, sortLog } from '../../club/log';
import { orderAgain } from '../../club/order';
import { type GameRecord, gameOf, recordOf } from '../../club/record';
import { tableName } from '../../club/table';
import { capitalise } from '../../engine/refusal';
import { attempt, BadInput } from '../../formats/bad-input';
import type { BookSheet } from '../../play/sheet';
import { clockText } from '../../words/status';
import { html } from '../dom';
import { actions, type Content, openSheet, type SheetContext, sending, today } from './content';

const PAGE = 25;

export function logPart(context: SheetContext, sheet: BookSheet, book: Book): Content['body'] {
  const { game, aside } = context.view.state;
  const open = [game, ...aside].filter(isOpen).map((each) => recordOf(each, Date.now()));
  const log = sortLog(withRecords(book, open).records.values(), sheet.order, sheet.isDescending);
  if (log.length === 0)
    return [html('p', { class: 'note blank' }, 'Every game that you play will be listed here.')];
  const shown = log.slice(sheet.page * PAGE, (sheet.page + 1) * PAGE);
  const headers = (Object.keys(LOG_ORDERS) as LogOrder[]).map((order) => {
    const isDescending = order === sheet.order ? !sheet.isDescending : order === 'date';
    const sort = sending(
      context,
      {},
      openSheet({ ...sheet, order, isDescending, page: 0 }),
      capitalise(order),
    );
    return html(
      'th',
      { 'aria-sort': order === sheet.order && (sheet.isDescending ? 'descending' : 'ascending') },
      sort,
    );
  });
  const turn = (label: string, page: number) =>
    sending(
      context,
      { class: 'minor', disabled: page < 0 || page * PAGE >= log.length },
      openSheet({ ...sheet, page }),
      label,
    );
  const range = `${sheet.page * PAGE + 1}–${sheet.page * PAGE + shown.length} of ${log.length.toLocaleString('en')}`;
  const rows = shown.flatMap((record) => rowsOf(context, sheet, record));
  return [
    html(
      'div',
      { class: 'row pair' },
      turn('Previous', sheet.page - 1),
      html('span', { class: 'note' }, range),
      turn('Next', sheet.page + 1),
    ),
    html(
      'table',
      { class: 'log' },
      html('thead', {}, html('tr', {}, ...headers)),
      html('tbody', {}, ...rows),
    ),
  ];
}

function rowsOf(context: SheetContext, sheet: BookSheet, record: GameRecord): HTMLElement[] {
  const { id, table, result, isPractice } = record;
  const isOpened = sheet.opened === id;
  const date = localDate(new Date(Math.min(dateOf(record), Date.UTC(9999, 0))));
  const toggle = openSheet({ ...sheet, opened: isOpened ? undefined : id });
  const cells = [
    date.slice(0, 4) === today().slice(0, 4) ? shortDate(date) : `${shortDate(date)} ${date.slice(0, 4)}`,
    sending(context, { id: `log-${id}`, 'aria-expanded': String(isOpened) }, toggle, tableName(table)),
    `${result ? capitalise(result.outcome) : 'Open'}${isPractice ? ', practice' : result?.isClean ? ' clean' : ''}`,
    clockText(result?.time ?? record.elapsed),
    String(movesIn(record)),
  ];
  const row = html('tr', { class: result?.outcome }, ...cells.map((cell) => html('td', {}, cell)));
  return isOpened
    ? [row, html('tr', {}, html('td', { colspan: 5, class: 'detail' }, ...detailOf(context, record)))]
    : [row];
}

function detailOf(context: SheetContext, record: GameRecord): Content['body'] {
  const game = attempt(() => gameOf(record));
  if (game instanceof BadInput) return [`This game cannot be loaded. ${game.message}`];
  const retry = { type: 'order', order: orderAgain(game.table, game.history.start) } as const;
  return [
    html('p', { class: 'moves' }, record.turns.replaceAll('+', ' ')),
    actions(
      isInProgress(game) &&
        sending(
          context,
          { class: 'action' },
          { type: 'resume', game },
          game.result ? 'Resume as practice' : 'Resume',
        ),
      sending(context, { class: 'action' }, { type: 'review', game, isPlaying: false }, 'Review'),
      sending(context, { class: 'action' }, retry, 'Retry'),
    ),
  ];
}
