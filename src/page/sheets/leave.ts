import type { Order } from '../../club/order';
import { ofKind, resultsOf, winStreak } from '../../club/statistics';
import { counted } from '../../engine/refusal';
import type { State } from '../../play/state';
import { html } from '../dom';
import { actions, type Content, openSheet, type SheetContext, sending } from './content';

function stakes({ game, book }: State): string {
  if (game.isPractice || game.table.kind === 'board') return 'It is practice, so leaving costs nothing.';
  if (game.startedAt === null) return 'You have made no move of your own, so leaving costs nothing.';
  const streak = book ? winStreak(ofKind(resultsOf(book), game.table.kind)).current : 0;
  return `Leaving counts as a loss${streak > 0 ? `, and ends your streak of ${counted(streak, 'win')}` : ''}.`;
}

export function leaveSheet(context: SheetContext, order: Order): Content {
  const { plate, state } = context.view;
  return {
    title: 'Leave this table?',
    body: [
      html('p', {}, `${plate.table} is not finished. ${stakes(state)}`),
      actions(
        // The focus starts on the harmless choice, so that a stray Enter costs nothing.
        sending(context, { class: 'action', autofocus: true }, openSheet(null), 'Keep playing'),
        sending(
          context,
          { class: 'action main' },
          { type: 'order', order, confirmed: true },
          'Deal a new game',
        ),
      ),
    ],
  };
}
