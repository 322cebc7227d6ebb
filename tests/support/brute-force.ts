import { DECK, suitOf } from '../../src/engine/card';
import { isLegal, play } from '../../src/engine/move';
import { CELLS, COLUMNS, FIRST_CELL, FIRST_HOME } from '../../src/engine/pile';
import { isWon, pilesOf } from '../../src/engine/position';
import { CLASSIC, HARD } from '../../src/engine/rules';

const sorted = (piles) => piles.map(String).sort().join('|');
const keyOf = ({ piles }) =>
  `${sorted(piles.slice(0, FIRST_CELL))}/${sorted(piles.slice(FIRST_CELL, FIRST_HOME))}`;

/** Tries every single-card move that the engine allows, with no shortcut, and shows each to `visit`. Undefined if there are too many. */
export function bruteForce(start, limit, visit = () => undefined) {
  const seen = new Set([keyOf(start)]);
  const queue = [start];
  while (queue.length > 0 && seen.size < limit) {
    const position = queue.shift();
    if (isWon(position)) return 'winnable';
    for (const from of pilesOf(position).filter((pile) => position.piles[pile].length > 0)) {
      for (const to of pilesOf(position)) {
        const move = { card: position.piles[from].at(-1), from, to };
        if (!isLegal(position, move)) continue;
        const next = play(position, move);
        const key = keyOf(next);
        visit(position, move, next);
        if (!seen.has(key)) queue.push(next);
        seen.add(key);
      }
    }
  }
  return queue.length === 0 ? 'lost' : undefined;
}

/** Uneven foundations, full cells, and the rest shuffled, with the low cards tending to lie deep. */
export function endgame(draw, rules = draw(2) ? CLASSIC : HARD, lowest = 2) {
  const heights = [0, 1, 2, 3].map(() => lowest + draw(4));
  const isHome = (card) => card >> 2 < heights[suitOf(card)];
  const out = DECK.filter((card) => !isHome(card))
    .map((card) => [card + draw(45), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);
  const held = CELLS.map((_, cell) => (cell < rules.cells ? [out.pop()] : []));
  const columns = COLUMNS.map((column) => out.filter((_, index) => index % rules.columns === column));
  const homes = [0, 1, 2, 3].map((suit) => DECK.filter((card) => suitOf(card) === suit && isHome(card)));
  return { piles: [...columns, ...held, ...homes], rules };
}
