import { parseLink } from '../../club/link';
import type { Order } from '../../club/order';
import { attempt, BadInput } from '../../formats/bad-input';
import { makeMoves } from '../../formats/notation';
import { parsePaste } from '../../formats/paste';
import { button, html } from '../dom';
import { actions, type Content, noted, type SheetContext } from './content';

function orderOf(text: string, isReplay: boolean): Order {
  const fragment = /^[^\s#]*(#(?:\w+&)?(?:deal|board|mode)=\S+)$/.exec(text.trim())?.[1];
  const linked = fragment && parseLink(fragment);
  if (linked) return { ...linked, isReplay: isReplay && !!linked.moves };
  const { start, number, solution } = parsePaste(text);
  if (solution?.fault) throw solution.fault;
  if (isReplay && !solution)
    throw new BadInput('There are no moves to watch. Paste a solution after the board or number.');
  const table: Order = number
    ? { deal: number, kind: start.cells === 3 ? 'hard' : 'classic' }
    : { board: start };
  const moves = solution && makeMoves(start, solution.moves);
  // After a whole solution nothing would be left to play, so it waits as Redo.
  return { ...table, moves, isReplay, startsAtDeal: solution?.isWin, byLink: true };
}

export function pasteSheet({ dispatch }: SheetContext): Content {
  const placeholder = '#6729\n2h 8h 52';
  const input = html('textarea', {
    rows: 8,
    placeholder,
    autofocus: true,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  const open = (isReplay: boolean) => () => {
    const order = attempt(() => orderOf(input.value, isReplay));
    dispatch(order instanceof BadInput ? { type: 'remark', text: order.message } : { type: 'order', order });
  };
  return {
    title: 'Paste a game',
    body: [
      html(
        'label',
        { class: 'field' },
        noted('A board or a table number,', 'and its moves if you have them'),
        input,
      ),
      actions(
        button({ class: 'action' }, open(true), 'Watch'),
        button({ class: 'action main' }, open(false), 'Play'),
      ),
    ],
  };
}
