import { isKnownLost } from '../../club/known-deals';
import { refuseLost } from '../../club/order';
import { cellsFor } from '../../club/table';
import { attempt, BadInput } from '../../formats/bad-input';
import { parseDealNumber } from '../../formats/deal-number';
import { html } from '../dom';
import { actions, type Content, noted, type SheetContext, sending } from './content';

export function numberSheet(context: SheetContext): Content {
  const { view, dispatch } = context;
  const input = html('input', {
    type: 'text',
    inputmode: 'numeric',
    enterkeyhint: 'go',
    autocomplete: 'off',
    autofocus: true,
  });
  const hard = html('input', { type: 'checkbox', checked: view.state.game.table.kind === 'hard' });
  const offer = html('div');
  const form = html(
    'form',
    {},
    html('label', { class: 'field' }, noted('Table number', 'From 1 to 8,589,934,591'), input),
    html('label', { class: 'row' }, noted('Hard', 'Three cells'), hard),
    actions(html('button', { class: 'action main' }, 'Deal')),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    offer.replaceChildren();
    const [deal, kind] = [
      attempt(() => parseDealNumber(input.value)),
      hard.checked ? 'hard' : 'classic',
    ] as const;
    if (deal instanceof BadInput) return dispatch({ type: 'remark', text: deal.message });
    if (!isKnownLost(deal, cellsFor(kind))) return dispatch({ type: 'order', order: { kind, deal } });
    const { text, instead } = refuseLost(deal, kind);
    offer.append(
      actions(
        sending(
          context,
          { class: 'action' },
          { type: 'order', order: instead },
          `Play table ${instead.deal}`,
        ),
      ),
    );
    dispatch({ type: 'remark', text });
  });
  return { title: 'Choose a table', body: [form, offer] };
}
