import { cardName } from '../engine/card';
import { hasLegalMove, type Move } from '../engine/move';
import { isColumn, isHome, pileName } from '../engine/pile';
import { isWon, type Position, topOf } from '../engine/position';
import { hintedMove, hintVerdict } from '../play/hint';
import { factOf } from '../play/knowledge';
import { positionOf, type State } from '../play/state';

/** With no more positions than this in reach, a player is only moving cards to and fro. */
const TO_AND_FRO = 12;

const isStuck = (state: State): boolean => !isWon(positionOf(state)) && !hasLegalMove(positionOf(state));

function isToAndFro(state: State): boolean {
  const verdict = factOf(state.knowledge, positionOf(state))?.verdict;
  return verdict?.kind === 'lost' && verdict.positions <= TO_AND_FRO;
}

/** A loss is told when it is plain, or when the player asks. */
export const needsWayBack = (state: State): boolean =>
  isStuck(state) || isToAndFro(state) || hintVerdict(state)?.kind === 'lost';

export function describeLoss(state: State): string {
  const wayOut = state.game.history.cursor > 0 ? 'Undo a move, or restart.' : 'Deal a new game.';
  return `${isStuck(state) ? 'No legal move remains.' : 'This position is lost: it cannot be won.'} ${wayOut}`;
}

export function describeMove(position: Position, { card, to }: Move): string {
  const parent = isColumn(to) ? topOf(position, to) : undefined;
  const place = parent === undefined ? `to ${pileName(to)}` : `onto the ${cardName(parent)}`;
  return `${cardName(card)} ${isHome(to) ? 'home' : place}`;
}

export function describeHint(state: State): string {
  const [verdict, move] = [hintVerdict(state), hintedMove(state)];
  if (!verdict) return 'Looking for a hint…';
  if (!move) return 'The solver is not sure about this position.';
  const advice = describeMove(positionOf(state), move);
  return verdict.kind === 'winnable'
    ? `Hint: ${advice}.`
    : `Not sure this can be won. Most promising: ${advice}.`;
}
