import { DECK } from '../engine/card';
import { deal, nextState } from '../engine/deal';
import { type Position, positionKey } from '../engine/position';

/** The deals that Windows numbers. */
const LAST_SOUGHT = 1_000_000;

/** The number of the deal that lays out exactly these cards, if there is one. */
export function dealNumberOf(position: Position): number | undefined {
  const [first] = position.piles[0];
  const key = positionKey(position);
  // The first two cards rule out all but a few hundred, which are then dealt whole.
  const [second] = position.piles[1];
  const secondDrawn = second === DECK.length - 1 ? first : second;
  for (let number = 1; number <= LAST_SOUGHT; number++) {
    const state = nextState(number);
    if (drawn(state, DECK.length) !== first || drawn(nextState(state), DECK.length - 1) !== secondDrawn)
      continue;
    if (positionKey(deal(number, position.rules)) === key) return number;
  }
  return undefined;
}

const drawn = (state: number, left: number): number => ((state >>> 16) & 0x7fff) % left;
