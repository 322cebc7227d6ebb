import { backPicture } from '../../art/back';
import { BACKS, type BackId, backsEarnedBy } from '../../club/backs';
import type { Game } from '../../club/game';
import { type Finished, isWin, ofKind, resultsOf, statisticsOf } from '../../club/statistics';
import { factOf } from '../../coach/knowledge';
import { counted } from '../../engine/refusal';
import { newGameCommand } from '../../layout/controls';
import { html } from '../dom';
import { canvasOf, SHEET_CARD } from '../picture';
import {
  actions,
  type Content,
  figure,
  noted,
  openSheet,
  type SheetContext,
  sending,
  today,
} from './content';

export function winSheet(context: SheetContext): Content {
  const { plate, state } = context.view;
  const results = state.book ? resultsOf(state.book) : [];
  const figures = [figure(plate.time, 'time'), figure(plate.moves, plate.moves === 1 ? 'move' : 'moves')];
  const { game } = state;
  const par = factOf(state.knowledge, game.history.start)?.par;
  const isOwn = game.result?.outcome === 'won';
  return {
    title: isOwn ? 'You won' : 'The solver finished',
    body: [
      html(
        'p',
        { class: 'note' },
        [plate.table, ...(isOwn ? honours(game, results) : ['Not a win in the book'])].join(' · '),
      ),
      html('div', { class: 'figures' }, ...figures, figure(par ?? '–', 'par')),
      isOwn && !!par && html('p', { class: 'verdict' }, againstPar(plate.moves, par)),
      ...backsEarnedBy(results, state.game.id).map((back) => prize(context, back)),
      actions(
        sending(context, { class: 'action' }, { type: 'review', game, isPlaying: false }, 'Review'),
        sending(context, { class: 'action' }, openSheet({ name: 'share' }), 'Share'),
        sending(context, { class: 'action main', autofocus: true }, newGameCommand(state), 'Next table'),
      ),
    ],
  };
}

function againstPar(moves: number, par: number): string {
  if (moves < par) return `You beat par by ${counted(par - moves, 'move')}!`;
  return moves === par ? 'You matched par.' : `The computer wins this table in ${par}.`;
}

function honours({ id, table, isPractice, result }: Game, results: readonly Finished[]): string[] {
  if (isPractice || table.kind === 'board') return ['Practice, so it does not count in the book'];
  const { streak } = statisticsOf(ofKind(results, table.kind), today());
  const others = ofKind(results, table.kind).filter((game) => isWin(game) && game.id !== id);
  const beats = (figure: 'time' | 'moves') =>
    result && others.length > 0 && others.every((game) => result[figure] < game.result[figure]);
  return [
    result?.isClean && 'A clean win',
    streak.current > 1 && `${streak.current} in a row`,
    beats('time') && 'Your best time',
    beats('moves') && 'Your fewest moves',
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
