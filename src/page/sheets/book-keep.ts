import type { Book } from '../../club/book';
import { counted } from '../../engine/refusal';
import { bookSheet } from '../../play/sheet';
import { button, html } from '../dom';
import { actions, type Content, noted, openSheet, type SheetContext, sending } from './content';

export function keepPart(context: SheetContext, book: Book): Content['body'] {
  const { bookFiles, view } = context;
  const picker = html('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) void bookFiles.import(file);
    picker.value = '';
  });
  const row = (text: HTMLElement, action: HTMLElement) => html('div', { class: 'row pair' }, text, action);
  const where = view.state.isPrivate
    ? 'This is private play, so it lasts only as long as this page.'
    : 'It lives in this browser alone, and is never uploaded.';
  const unreadable = `${counted(book.unreadable, 'record')} that this version cannot read will be kept, and exported with the rest.`;
  return [
    html(
      'p',
      {},
      `The book holds ${counted(book.records.size, 'game')}, not counting any on the table or put aside. ${where}`,
    ),
    book.unreadable > 0 && html('p', {}, unreadable),
    row(
      noted('Save it as a file', 'To keep a copy, or to move to another device'),
      button({ class: 'minor' }, () => void bookFiles.export(), 'Export'),
    ),
    row(
      noted('Add the games from a file', 'None is counted twice'),
      button({ class: 'minor' }, () => picker.click(), 'Import'),
    ),
    row(noted('Start afresh'), sending(context, { class: 'minor' }, openSheet({ name: 'erase' }), 'Erase…')),
    picker,
  ];
}

export function eraseSheet(context: SheetContext): Content {
  return {
    title: 'Erase the club book?',
    body: [
      html(
        'p',
        {},
        'Every game, finished or not, and every card back that you have earned will be gone. Only an exported file can bring them back.',
      ),
      actions(
        sending(
          context,
          { class: 'action main', autofocus: true },
          openSheet(bookSheet('classic', 'keep')),
          'Keep it',
        ),
        button({ class: 'action danger' }, () => void context.bookFiles.erase(), 'Erase everything'),
      ),
    ],
  };
}
