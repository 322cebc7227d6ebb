import { beginnersLine } from '../../scripts/beginner';
import { deal } from '../../src/engine/deal';
import { newGame, playTurn } from '../../src/record/game';
import { recordOf } from '../../src/record/record';
import { abandoned, judged } from '../../src/record/result';
import { seededDraw } from './careless';

/** A finished game of the simulated beginner's, who gives up where they get no further. */
export function beginnersGame(number, date, more = {}) {
  const table = { kind: 'classic', deal: number };
  const dealt = {
    ...newGame({ id: `played${number}`, date, table, start: deal(number) }),
    startedAt: date,
    ...more,
  };
  let played = dealt;
  for (const move of beginnersLine(deal(number), seededDraw(number))) {
    if (played.result) break;
    played = judged(playTurn({ ...played, elapsed: played.elapsed + 3000 }, [move], 'player'), date);
  }
  return abandoned(played, date);
}

export const bookOfGames = (games) =>
  JSON.stringify({ format: 'golden-thread-freecell-book', version: 3, games: games.map(recordOf) });
