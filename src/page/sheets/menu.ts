import { shortDate } from '../../club/evening';
import type { Game } from '../../club/game';
import { type Kind, tableName } from '../../club/table';
import { movesMade } from '../../engine/history';
import { counted } from '../../engine/refusal';
import { bookSheet } from '../../play/sheet';
import { clockText } from '../../words/status';
import { button, html, icon } from '../dom';
import { type Content, noted, openSheet, type SheetContext, sending, today } from './content';
import { settingRows } from './settings';

export function menuSheet(context: SheetContext): Content {
  const { game, aside, isPrivate, review } = context.view.state;
  const table = (kind: Kind, label: string, note: string) =>
    sending(context, { class: 'tile' }, { type: 'order', order: { kind } }, noted(label, note));
  const row = (name: string, sheet: Parameters<typeof openSheet>[0], label: string, note?: string) =>
    sending(context, { class: 'row link' }, openSheet(sheet), icon(name), noted(label, note));
  const privacy = isPrivate
    ? noted('Leave private play', 'The games of this visit will be gone')
    : noted('Private play', 'Stores nothing. Your game waits for you here');

  const places = [
    aside.length > 0 && html('h3', {}, 'Put aside'),
    ...aside.map((each) => asideRow(context, each)),
    html('h3', {}, 'Deal a table'),
    html(
      'div',
      { class: 'tiles' },
      table('classic', 'Classic', 'One of the 32,000'),
      table('easy', 'Easy', 'The 861 gentlest'),
      table('hard', 'Hard', 'Three cells'),
      table('evening', 'Evening table', `${shortDate(today())}, for everyone`),
      table('shuffle', 'Shuffle', 'A fresh deck'),
      sending(
        context,
        { class: 'tile' },
        openSheet({ name: 'number' }),
        noted('Table number…', 'One of your choice'),
      ),
    ),
    html('h3', {}, 'This game'),
    !review &&
      !context.view.isWon &&
      sending(
        context,
        { class: 'row link' },
        { type: 'show-me' },
        icon('eye'),
        noted(
          'Show me',
          game.startedAt === null || game.isPractice
            ? 'Watch the solver play'
            : 'If the solver finishes, it counts as a loss',
        ),
      ),
    game.history.turns.length > 0 &&
      sending(
        context,
        { class: 'row link' },
        { type: 'review', game, isPlaying: false },
        icon('chart-line'),
        noted('Review'),
      ),
    row('share-2', { name: 'share' }, 'Share'),
    html('h3', {}, 'The club'),
    row(
      'book-open',
      bookSheet(game.table.kind === 'board' ? 'classic' : game.table.kind),
      'Club book',
      'Your record, calendar and card backs',
    ),
    row('circle-question-mark', { name: 'rules' }, 'Rules and strategy'),
    row('clipboard-paste', { name: 'paste' }, 'Paste a game'),
    row('keyboard', { name: 'keys' }, 'Keys'),
    button({ class: 'row link' }, () => context.reloadPrivately(!isPrivate), icon('eye-off'), privacy),
  ];
  return {
    title: isPrivate ? 'Menu, in private' : 'Menu',
    body: [
      html('div', { class: 'spread' }, html('div', {}, ...places), html('div', {}, ...settingRows(context))),
    ],
  };
}

function asideRow(context: SheetContext, game: Game): HTMLElement {
  const name = tableName(game.table);
  const progress = `${counted(movesMade(game.history).length, 'move')}, ${clockText(game.elapsed)}${game.isPractice ? ', practice' : ''}`;
  return html(
    'div',
    { class: 'row pair' },
    sending(
      context,
      { class: 'link' },
      { type: 'resume', game },
      icon('play'),
      noted(`Resume ${name}`, progress),
    ),
    sending(
      context,
      { class: 'minor', 'aria-label': `Give up ${name}` },
      { type: 'give-up', id: game.id },
      'Give up',
    ),
  );
}
