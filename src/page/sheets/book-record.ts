import { CLASSIC_DEALS } from '../../club/known-deals';
import { type Finished, isWin, ofKind, progressOf, statisticsOf } from '../../club/statistics';
import { KINDS, tableName } from '../../club/table';
import { capitalise, counted } from '../../engine/refusal';
import type { BookSheet } from '../../play/sheet';
import { clockText } from '../../words/status';
import { html, svg } from '../dom';
import { type Content, figure, noted, openSheet, type SheetContext, sending, today } from './content';

const RECENT = 20;
const NONE = '–';

export const heading = (title: string, aside: string): HTMLElement =>
  html('div', { class: 'heading' }, html('h3', {}, title), html('span', { class: 'note' }, aside));

/** The left page: the figures of one kind of table, and the way through the 32,000. */
export function recordPart(
  context: SheetContext,
  sheet: BookSheet,
  all: readonly Finished[],
): Content['body'] {
  const results = ofKind(all, sheet.kind);
  const { played, won, clean, streak, fastest, shortest, medianTime } = statisticsOf(results, today());
  const { solved, next } = progressOf(all);
  const kinds = KINDS.map((kind) =>
    sending(
      context,
      { 'aria-pressed': String(kind === sheet.kind) },
      openSheet({ ...sheet, kind }),
      capitalise(kind),
    ),
  );
  const entry = (label: string, note: string | undefined, value: string | number = NONE) =>
    html(
      'p',
      { class: 'entry' },
      `${label} `,
      html('small', {}, note),
      ' ',
      html('b', {}, value.toLocaleString('en')),
    );
  const run = sheet.kind === 'evening' ? 'evenings in a row' : 'wins in a row';
  // Rounded down, so that 100% means every game.
  const rate = played > 0 ? `${Math.floor((100 * won) / played)}%` : NONE;

  return [
    html('div', { class: 'tabs kinds' }, ...kinds),
    html('div', { class: 'figures' }, figure(played, 'Played'), figure(won, 'Won'), figure(rate, 'Win rate')),
    entry('Current streak', run, streak.current),
    entry('Best streak', run, streak.best),
    entry('Clean wins', 'with no help', clean),
    entry('Best time', fastest && tableName(fastest.table), fastest && clockText(fastest.result.time)),
    entry('Median time', 'of a win', medianTime === undefined ? NONE : clockText(medianTime)),
    entry('Fewest moves', shortest && tableName(shortest.table), shortest?.result.moves),
    heading('Recent games', 'Minutes at the table'),
    played > 0
      ? chartOf(results.slice(-RECENT), fastest)
      : html('p', { class: 'note blank' }, 'Your games will be charted here.'),
    html(
      'div',
      { class: 'row pair' },
      noted(
        'The 32,000',
        `${solved.toLocaleString('en')} of ${(CLASSIC_DEALS - 1).toLocaleString('en')} winnable tables solved`,
      ),
      next !== undefined &&
        sending(
          context,
          { class: 'minor' },
          { type: 'order', order: { deal: next } },
          `Next unsolved: ${next}`,
        ),
    ),
  ];
}

/** A bar for each game: filled for a win, hollow for a loss, and gold for the best time. */
function chartOf(games: readonly Finished[], fastest?: Finished): SVGElement {
  const top = 2 * Math.max(1, Math.ceil(Math.max(...games.map(({ result }) => result.time)) / 120_000));
  const yOf = (minutes: number) => 96 - (minutes / top) * 88;
  const grid = [0, top / 2, top].flatMap((minutes) => [
    svg('path', { d: `M26 ${yOf(minutes)}H446`, class: 'grid' }),
    svg('text', { x: 20, y: yOf(minutes) + 4, 'text-anchor': 'end' }, String(minutes)),
  ]);
  const bars = games.map((game, index) => {
    const height = Math.max(3, 96 - yOf(game.result.time / 60_000));
    const look = game === fastest ? 'best' : isWin(game) ? 'won' : 'lost';
    const title = svg(
      'title',
      {},
      `${tableName(game.table)}: ${game.result.outcome}, ${clockText(game.result.time)}`,
    );
    return svg(
      'rect',
      {
        x: 31 + (RECENT - games.length + index) * 21,
        y: 96 - height,
        width: 12,
        height,
        rx: 1.5,
        class: look,
      },
      title,
    );
  });
  const key = ['won', 'lost', 'best'].flatMap((look, index) => [
    svg('rect', { x: 31 + index * 64, y: 106, width: 10, height: 10, rx: 1.5, class: look }),
    svg('text', { x: 46 + index * 64, y: 115 }, capitalise(look)),
  ]);
  const label = `Of the last ${counted(games.length, 'game')}, ${games.filter(isWin).length} won`;
  const latest = svg('text', { x: 444, y: 115, 'text-anchor': 'end' }, 'Latest');
  return svg(
    'svg',
    { class: 'chart', viewBox: '0 0 446 122', role: 'img', 'aria-label': label },
    ...grid,
    ...bars,
    ...key,
    latest,
  );
}
