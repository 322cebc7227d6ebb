import type { Game } from '../../club/game';
import { boardText, movesText, positionLink, replayLink, tableLink } from '../../club/share';
import { shownGame } from '../../play/state';
import { button, html, icon } from '../dom';
import { type Content, noted, type SheetContext } from './content';

export function shareSheet({ view, dispatch, addressOf, share }: SheetContext): Content {
  const game = shownGame(view.state);
  const byHand = html('textarea', { readonly: true, rows: 3, 'aria-label': 'Text to copy' });
  const fallback = html('div', { class: 'field' });
  const row = (label: string, note: string, write: (game: Game) => string, isLink: boolean) => {
    const send = async () => {
      const text = isLink ? addressOf(write(game)) : write(game);
      const result = await share(text, isLink);
      const remarks = {
        shared: '',
        copied: `${label}: copied.`,
        failed: 'This browser would not copy it. It is selected above, for you to copy.',
      };
      dispatch({ type: 'remark', text: remarks[result] });
      fallback.replaceChildren(result === 'failed' ? byHand : '');
      byHand.value = text;
      if (result === 'failed') byHand.select();
    };
    return button(
      { class: 'row link' },
      () => void send(),
      icon(isLink ? 'link' : 'copy'),
      noted(label, note),
    );
  };
  const hasMoves = game.history.cursor > 0;
  return {
    title: 'Share',
    body: [
      row('Link to the table', 'The same cards, from the deal', tableLink, true),
      row('Link to the position', 'The cards as they lie now', positionLink, true),
      hasMoves && row('Link to the replay', 'Your moves, to be watched', replayLink, true),
      row('Board as text', 'In Freecell Solver’s format', boardText, false),
      hasMoves && row('Moves as text', 'In standard notation', movesText, false),
      fallback,
    ],
  };
}
