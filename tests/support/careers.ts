// Simulated players who keep choosing "Suits you".
import { EMPTY_BOOK, withSummaries } from '../../src/book/book';
import { ratedGames, suitedDeal } from '../../src/book/game-rating';
import { PANEL } from '../../src/chances/panel';
import { isWonBoard, playOut } from '../../src/chances/playing';
import { deal } from '../../src/engine/deal';
import { seededDraw } from './careless';

/** The `index`th result of a book: a clean win, unless `result` says otherwise. */
export const summaryAt = (index, number, result = {}, more = {}) => ({
  id: `game${index}`,
  table: { kind: 'classic', deal: number },
  startedAt: index,
  savedAt: index,
  result: {
    outcome: 'won',
    at: index,
    time: 1,
    moves: 80,
    isClean: true,
    solverMoves: 0,
    help: [],
    ...result,
  },
  ...more,
});

export const LOST = { outcome: 'lost', isClean: false };

/** Tells whether one of the panel's players, made to see so far, wins a position. */
export const playerWhoSees = (sight, breadth) => (position, draw) =>
  isWonBoard(playOut(position, { ...PANEL[draw(PANEL.length)][draw(4)], sight, breadth }));

/** The rated games of a player. `wins` tells whether they win a position. */
export function careerOf(wins, games, seed) {
  const draw = seededDraw(seed);
  const results = [];
  let book = EMPTY_BOOK;
  while (results.length < games) {
    const number = suitedDeal(book, results, [], draw);
    results.push(summaryAt(results.length + 1, number, wins(deal(number), draw) ? {} : LOST));
    book = withSummaries(book, results.slice(-1));
  }
  return ratedGames(book, results, []);
}
