import { bestPlace } from '../../src/engine/best-place';
import { legalMoves, play } from '../../src/engine/move';

export function seededDraw(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** The position after 1 to 30 taps on cards picked at random. One move in five is any legal move instead. */
export function carelessPosition(start, draw) {
  let position = start;
  for (let left = 1 + draw(30); left > 0; left--) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    const cards = [...new Set(moves.map(({ card }) => card))];
    const tapped = bestPlace(position, cards[draw(cards.length)]);
    position = play(position, 'kind' in tapped || draw(5) === 0 ? moves[draw(moves.length)] : tapped);
  }
  return position;
}
