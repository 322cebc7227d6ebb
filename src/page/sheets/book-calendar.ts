import { dateOfDay, dayNumber, MONTHS } from '../../club/evening';
import { isOpen } from '../../club/game';
import { eveningsWon, type Finished } from '../../club/statistics';
import type { BookSheet } from '../../play/sheet';
import { html, icon } from '../dom';
import { heading } from './book-record';
import { type Content, openSheet, type SheetContext, sending, today } from './content';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** A month of evening tables. Any day up to today can be played. */
export function calendarPart(
  context: SheetContext,
  sheet: BookSheet,
  results: readonly Finished[],
): Content['body'] {
  const [now, { game, aside }] = [today(), context.view.state];
  const first = new Date(Date.UTC(Number(now.slice(0, 4)), Number(now.slice(5, 7)) - 1 - sheet.monthsBack));
  const [month, prefix] = [MONTHS[first.getUTCMonth()], first.toISOString().slice(0, 7)];
  const dates = Array.from({ length: 31 }, (_, day) => dateOfDay(dayNumber(`${prefix}-01`) + day)).filter(
    (date) => date.startsWith(prefix),
  );
  const won = eveningsWon(results);
  const played = new Set(
    [...results, ...[game, ...aside].filter(isOpen)].map(({ table }) => 'date' in table && table.date),
  );

  const days = dates.map((date, index) => {
    const mark = won.has(date) ? 'won' : played.has(date) ? 'played' : undefined;
    const attributes = {
      class: mark,
      disabled: date > now,
      'aria-current': date === now && 'date',
      'aria-label': `${index + 1} ${month}${mark ? `, ${mark}` : ''}`,
    };
    return sending(
      context,
      attributes,
      { type: 'order', order: { kind: 'evening', date } },
      String(index + 1),
    );
  });
  const turn = (label: string, name: string, monthsBack: number) =>
    sending(
      context,
      { class: 'close', 'aria-label': label, disabled: monthsBack < 0 },
      openSheet({ ...sheet, monthsBack }),
      icon(name),
    );

  return [
    heading('Evening tables', 'One each day'),
    html(
      'div',
      { class: 'month' },
      html('b', {}, `${month} ${first.getUTCFullYear()}`),
      turn('Earlier month', 'chevron-left', sheet.monthsBack + 1),
      turn('Later month', 'chevron-right', sheet.monthsBack - 1),
    ),
    html(
      'div',
      { class: 'calendar' },
      ...WEEKDAYS.map((name) => html('small', { 'aria-hidden': 'true' }, name)),
      ...Array.from({ length: (first.getUTCDay() + 6) % 7 }, () => html('span')),
      ...days,
    ),
  ];
}
