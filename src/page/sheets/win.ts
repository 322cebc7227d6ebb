import { backPicture } from '../../art/back';
import { BACKS, type BackId, backsEarnedBy } from '../../club/backs';
import type { Game } from '../../club/game';
import { type Finished, ofKind, resultsOf, statisticsOf } from '../../club/statistics';
import { newGameCommand } from '../../present/controls';
import { html } from '../dom';
import { canvasOf, SHEET_CARD } from '../picture';
import { actions, type Content, figure, noted, type SheetContext, sending, today } from './content';

export function winSheet(context: SheetContext): Content {
  const { plate, state } = context.view;
  const results = state.book ? resultsOf(state.book) : [];
  const figures = [figure(plate.time, 'time'), figure(plate.moves, plate.moves === 1 ? 'move' : 'moves')];
  return {
    title: 'You won',
    body: [
      html('p', { class: 'note' }, [plate.table, ...honours(state.game, results)].join(' · ')),
      html('div', { class: 'figures' }, ...figures),
      ...backsEarnedBy(results, state.game.id).map((back) => prize(context, back)),
      actions(
        sending(context, { class: 'action main', autofocus: true }, newGameCommand(state), 'Next table'),
      ),
    ],
  };
}

function honours({ id, table, isPractice, result }: Game, results: readonly Finished[]): string[] {
  if (isPractice || table.kind === 'board') return ['Practice'];
  const { won, streak, fastest, shortest } = statisticsOf(ofKind(results, table.kind), today());
  return [
    result?.isClean && 'A clean win',
    streak.current > 1 && `${streak.current} in a row`,
    won > 1 && fastest?.id === id && 'Your best time',
    won > 1 && shortest?.id === id && 'Your fewest moves',
  ].filter((honour) => typeof honour === 'string');
}

function prize(context: SheetContext, back: BackId): HTMLElement {
  const { name, feat } = BACKS[back];
  const label = context.view.state.settings.back === back ? 'In use' : 'Use it';
  return html(
    'div',
    { class: 'prize' },
    canvasOf(backPicture(SHEET_CARD, back)),
    noted(`A new card back: ${name}`, feat),
    sending(context, { class: 'minor', id: `prize-${back}` }, { type: 'set', settings: { back } }, label),
  );
}
