import { factOf } from '../coach/knowledge';
import { cardName } from '../engine/card';
import { legalMoves, type Move } from '../engine/move';
import { isCell, isColumn, isHome, pileName } from '../engine/pile';
import { isWon, type Position, topOf } from '../engine/position';
import type { GameEvent } from '../play/event';
import { hintedMove, hintVerdict } from '../play/hint';
import { outlookOf } from '../play/outlook';
import { positionOf, type State } from '../play/state';

/** With no more positions than this in reach, a player is only moving cards to and fro. */
const TO_AND_FRO = 12;
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const isStuck = (state: State): boolean =>
  !isWon(positionOf(state)) && legalMoves(positionOf(state)).length === 0;

function isToAndFro(state: State): boolean {
  const verdict = factOf(state.knowledge, positionOf(state))?.verdict;
  return verdict?.kind === 'lost' && verdict.positions <= TO_AND_FRO;
}

/** A loss is told in words when it is plain, or when the player asks. */
export const needsWayBack = (state: State): boolean =>
  !state.review && (isStuck(state) || isToAndFro(state) || (state.wantsHint && outlookOf(state) === 'lost'));

export const offersRewind = (state: State): boolean =>
  state.game.history.cursor > 0 &&
  (needsWayBack(state) || (state.settings.showsOutlook && outlookOf(state) === 'lost'));

export function describeLoss(state: State): string {
  const wayOut = state.game.history.cursor > 0 ? 'Rewind, Undo or Restart.' : 'Deal a new game.';
  return `${isStuck(state) ? 'No legal move remains.' : 'This position is lost: it cannot be won.'} ${wayOut}`;
}

export function describeMove(position: Position, { card, from, to }: Move): string {
  const parent = isColumn(to) ? topOf(position, to) : undefined;
  const place = parent === undefined ? `to ${pileName(to)}` : `onto the ${cardName(parent)}`;
  const run = isColumn(to) && isColumn(from) && topOf(position, from) !== card ? ', with its run,' : '';
  return `${cardName(card)}${run} ${isHome(to) ? 'home' : place}`;
}

/** What the first move of a winning line is for: the next card that the line sends home. */
export function purposeOf(position: Position, line: readonly Move[]): string {
  const [first, second] = line;
  if (isHome(first.to)) {
    if (!second) return 'Wins the game.';
    const uncovered = position.piles[first.from].at(-2);
    const isNext = isHome(second.to) && (second.to === first.to || second.card === uncovered);
    if (isNext) return `Lets the ${cardName(second.card)} follow.`;
    if (isCell(first.from)) return 'Opens a cell.';
    return uncovered === undefined
      ? `Empties ${pileName(first.from)}.`
      : `Uncovers the ${cardName(uncovered)}.`;
  }
  const moves = line.findIndex(({ to }) => isHome(to));
  const frees = `the ${cardName(line[moves].card)}${moves > 1 ? ` in ${NUMBERS[moves] ?? moves} moves` : ''}.`;
  if (isCell(first.from)) return `Opens a cell, to free ${frees}`;
  const empties = isColumn(first.from) && position.piles[first.from][0] === first.card;
  return empties ? `Empties ${pileName(first.from)}, to free ${frees}` : `Frees ${frees}`;
}

export function describeHint(state: State): string {
  const [verdict, move, position] = [hintVerdict(state), hintedMove(state), positionOf(state)];
  if (!verdict) return state.wantsHint ? 'Looking for a hint…' : '';
  if (!move) return 'The solver is not sure about this position.';
  const advice = describeMove(position, move);
  if (verdict.kind !== 'winnable') return `Not sure this can be won. Most promising: ${advice}.`;
  const hint = `${advice}. ${purposeOf(position, verdict.line)}`;
  if (!state.isWatching) return `Hint: ${hint}`;
  const isAtStake = state.game.startedAt !== null && !state.game.isPractice && !state.game.result;
  return `Next: ${hint}${isAtStake ? ' Stop before the end, or it counts as a loss.' : ''}`;
}

export function describeRewind(
  position: Position,
  { move, isSure, isWinnable }: GameEvent & { type: 'rewound' },
): string {
  if (move)
    return `Back at the last position that can be won. The move that lost it: ${describeMove(position, move)}.`;
  if (isWinnable)
    return 'Back at the last position proved winnable. The solver is not sure of the moves just after it.';
  return isSure
    ? 'Back at the start. This table could never be won.'
    : 'Back at the start. The solver is not sure that it can be won.';
}
