import { orderAgain } from '../club/order';
import type { Knowledge } from '../coach/knowledge';
import { movesMade, positionAt } from '../engine/history';
import { capitalise, counted } from '../engine/refusal';
import { makeMoves } from '../formats/notation';
import type { Command } from '../play/command';
import { type Analysis, analyse, betterMove } from '../play/review';
import type { Review } from '../play/state';
import { describeMove } from './advice';

export const costText = (cost: number): string =>
  Number.isFinite(cost) ? `cost ${counted(cost, 'move')}` : 'lost the game';

export function playOnCommand({ game: { table, history } }: Review): Command {
  const moves = makeMoves(history.start, movesMade(history));
  return {
    type: 'order',
    order: { ...orderAgain(table, history.start), moves, isPractice: true, byLink: true },
  };
}

export function describeReview(knowledge: Knowledge, review: Review): string {
  const { history } = review.game;
  const { cursor, turns } = history;
  const [position, better] = [positionAt(history), betterMove(knowledge, review)];
  const { toWin, costly } = analyse(knowledge, review);
  const slip = costly.find(({ step }) => step === cursor);
  if (better && slip) {
    const played = describeMove(position, turns[cursor].moves[0]);
    return `Move ${cursor + 1}, ${played}, ${costText(slip.cost)}. Better: ${describeMove(position, better)}.`;
  }
  if (better) return `Best known here: ${describeMove(position, better)}.`;
  const last =
    cursor > 0 && capitalise(describeMove(positionAt(history, cursor - 1), turns[cursor - 1].moves[0]));
  return `${last ? `Move ${cursor} of ${turns.length}. ${last}.` : 'The start.'} ${prospect(toWin[cursor])}`.trim();
}

function prospect(toWin: Analysis['toWin'][number]): string {
  if (toWin === undefined) return '';
  return toWin === 0 ? 'Won.' : Number.isFinite(toWin) ? `It can be won in ${toWin} more.` : 'Lost.';
}
