import { lessonAt } from '../club/guide';
import { tableName } from '../club/table';
import { type Card, cardName } from '../engine/card';
import { movesMade } from '../engine/history';
import type { Move } from '../engine/move';
import { isColumn, isHome, pileName } from '../engine/pile';
import { cardsFrom, isFinishable, isWon, type Position, pileOf } from '../engine/position';
import { capitalise, counted, explain } from '../engine/refusal';
import type { GameEvent } from '../play/event';
import { hintedMove } from '../play/hint';
import { heldMoves } from '../play/holding';
import { outlookOf } from '../play/outlook';
import { positionOf, type State, shownGame } from '../play/state';
import { describeHint, describeLoss, describeRewind, needsWayBack } from './advice';
import { describeReview } from './review';

export interface Status {
  readonly text: string;
  /** A `quiet` line lies on the felt, a `brief` one stands out for a moment, and a `loud` one stays. */
  readonly tone: 'quiet' | 'brief' | 'loud';
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}

export const moveCount = (state: State): number => movesMade(shownGame(state).history).length;

const STORAGE_FAILED =
  'This browser’s storage is full or denied, so games may not be saved. You can play on.';

export function statusOf(state: State): Status {
  const status = statusOfPlay(state);
  return state.storage === 'failed' ? { text: `${status.text} ${STORAGE_FAILED}`, tone: 'loud' } : status;
}

function statusOfPlay(state: State): Status {
  const { notice } = state;
  const position = positionOf(state);
  const said = notice ? describe(notice, state) : '';
  const report = notice?.type === 'reported' ? `${said} ` : '';
  if (state.review)
    return {
      text: report + describeReview(state.knowledge, state.review),
      tone: report || state.review.showsBetter ? 'loud' : 'quiet',
    };
  if (state.isRewinding) return { text: 'Looking for the move that lost it…', tone: 'loud' };
  if (state.paused) return { text: `${report}Paused.`, tone: report ? 'loud' : 'quiet' };
  if (notice?.type === 'rewound') return { text: said, tone: 'loud' };
  if (needsWayBack(state)) return { text: report + describeLoss(state), tone: 'loud' };
  if (report) return { text: said, tone: 'loud' };
  if (state.isWatching) return { text: describeHint(state), tone: 'quiet' };
  if (state.game.isGuided && !state.wantsHint) {
    const lesson =
      lessonAt(position)?.text ?? 'That is legal too. Undo until the thread shows again, or leave the guide.';
    return { text: notice?.type === 'refused' ? `${said} ${lesson}` : lesson, tone: 'loud' };
  }
  if (isWon(position) && state.game.result?.outcome !== 'won')
    return { text: 'All the cards are home.', tone: 'quiet' };
  if (isWon(position)) {
    const text = `You won in ${clockText(state.game.elapsed)}, with ${counted(moveCount(state), 'move')}.`;
    return { text, tone: 'quiet' };
  }
  if (notice?.type === 'refused' || (notice?.type === 'hinted' && hintedMove(state)))
    return { text: said, tone: 'brief' };
  const isLampRed = state.settings.showsOutlook && outlookOf(state) === 'lost';
  const aside = state.held
    ? ''
    : isFinishable(position)
      ? ' Ready to finish.'
      : isLampRed
        ? ' The outlook is lost.'
        : '';
  return { text: said + aside, tone: 'quiet' };
}

function describe(event: GameEvent, state: State): string {
  const position = positionOf(state);
  switch (event.type) {
    case 'dealt':
      return describeDeal(state);
    case 'resumed':
      return `Back at ${tableName(state.game.table)}.`;
    case 'hinted':
      return describeHint(state);
    case 'scrubbed':
      return '';
    case 'rewound':
      return describeRewind(position, event);
    case 'restarted':
      return 'Back at the deal. Redo replays your moves.';
    case 'released':
      return 'Put back.';
    case 'paused':
    case 'unpaused':
      return 'Play on.';
    case 'moved':
    case 'finished':
      return `${capitalise(describeTurn(position, event.moves))}.`;
    case 'redone':
      return `Redone: ${describeTurn(position, event.moves)}.`;
    case 'undone':
      return `Undone: ${describeUndo(event.moves)}.`;
    case 'lifted':
      return describeHeld(state, event.card);
    case 'refused':
      return explain(event.refusal);
    case 'reported':
      return event.text;
  }
}

function describeDeal({ game: { table, history, isPractice }, isPrivate }: State): string {
  const moves = movesMade(history).length;
  const stage = moves > 0 ? `, after ${counted(moves, 'move')}` : ' is dealt';
  const redo = history.turns.length > history.cursor ? ' Redo plays its moves.' : '';
  return `${tableName(table)}${stage}${isPrivate ? ', in private play' : ''}.${isPractice ? ' This is practice.' : ''}${redo}`;
}

function describeTurn(after: Position, [{ card, to }, ...sentHome]: readonly Move[]): string {
  const pile = after.piles[to];
  const parent = isColumn(to) ? pile[pile.indexOf(card) - 1] : undefined;
  const onto = parent === undefined ? '' : `, on the ${cardName(parent)}`;
  const place = isHome(to) ? 'home' : `to ${pileName(to)}${onto}`;
  const more = sentHome.length > 0 ? `, and ${counted(sentHome.length, 'more card')} home` : '';
  return `${isHome(to) ? cardName(card) : runName(after, card)} ${place}${more}`;
}

const describeUndo = (moves: readonly Move[]): string =>
  moves.length > 1
    ? counted(moves.length, 'move')
    : `${cardName(moves[0].card)} back to ${pileName(moves[0].from)}`;

function runName(position: Position, card: Card): string {
  const others = cardsFrom(position, card).length - 1;
  return others > 0 ? `${cardName(card)} and ${others} more` : cardName(card);
}

function describeHeld(state: State, card: Card): string {
  if (!state.held) return '';
  const places = heldMoves(state).map(({ to }) =>
    isHome(to) ? 'its foundation' : isColumn(to) ? pileName(to) : 'a cell',
  );
  const choice = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(new Set(places));
  // Typed notation holds a pile, and only the destination says how many of its cards go.
  if (state.held.by === 'notation') {
    return `From ${pileName(pileOf(positionOf(state), card))}${choice ? ` to ${choice}?` : ', nothing can move.'}`;
  }
  return `${capitalise(runName(positionOf(state), card))} in hand. ${choice ? `It can go to ${choice}.` : 'It has nowhere to go.'}`;
}
