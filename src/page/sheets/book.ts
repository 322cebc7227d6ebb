import { resultsOf } from '../../club/statistics';
import type { BookSheet } from '../../play/sheet';
import { html } from '../dom';
import { backsPart } from './book-backs';
import { calendarPart } from './book-calendar';
import { keepPart } from './book-keep';
import { logPart } from './book-log';
import { recordPart } from './book-record';
import { type Content, openSheet, type SheetContext, sending } from './content';

const PARTS = [
  ['record', 'Record'],
  ['log', 'Game log'],
  ['keep', 'Export and import'],
] as const;

export function clubBook(context: SheetContext, sheet: BookSheet): Content {
  const tabs = PARTS.map(([part, label]) =>
    sending(
      context,
      { 'aria-pressed': String(part === sheet.part) },
      openSheet({ ...sheet, part, remark: undefined }),
      label,
    ),
  );
  return {
    title: 'The Club Book',
    tabs: html('div', { class: 'tabs' }, ...tabs),
    body: pagesOf(context, sheet),
  };
}

function pagesOf(context: SheetContext, sheet: BookSheet): Content['body'] {
  const { book } = context.view.state;
  if (!book) return [html('p', { class: 'note' }, 'Opening the book…')];
  if (sheet.part === 'log') return logPart(context, sheet, book);
  if (sheet.part === 'keep') return keepPart(context, book);
  const results = resultsOf(book);
  const left = html('div', {}, ...recordPart(context, sheet, results));
  const right = html('div', {}, ...calendarPart(context, sheet, results), ...backsPart(context, results));
  return [html('div', { class: 'spread' }, left, right)];
}
