// The tables that follow from how the player has been doing. Only these need the list of levels.

import { gamesInHand, type State } from '../../app/state';
import { EMPTY_BOOK, summariesOf, withSummaries } from '../../book/book';
import { suitedDeal } from '../../book/game-rating';
import { carriedTables } from '../../book/histories';
import { dealOfRung, idOfRung, nextRung } from '../../book/ladder';
import { resultsOf } from '../../book/statistics';
import { tourDeal } from '../../book/tour';
import { recordOf } from '../../record/record';
import type { Occasion, ProgressDeal } from '../../tables/dealing';
import { dealsOfLevel } from '../../tables/levels';

export function dealByProgress(
  by: 'rated' | 'ladder',
  state: State,
  { id, date, draw }: Occasion,
): ProgressDeal {
  // The game that has just ended may not have reached the book.
  const ended = [...gamesInHand(state), ...state.justEnded].filter(({ result }) => result).map(recordOf);
  const book = withSummaries(state.book ?? EMPTY_BOOK, summariesOf(ended));
  const results = resultsOf(book, date);
  if (by === 'rated') return { deal: suitedDeal(book, results, carriedTables(state.otherItems), draw) };
  const rung = nextRung(results, id);
  const deal = dealOfRung(rung, dealsOfLevel(rung.number));
  // Nobody can know a rung's table before the one beneath it is won.
  const knownSince = results.findLast((game) => game.rung?.run === rung.run)?.result.at ?? date;
  const begun = gamesInHand(state).map(({ table, startedAt }) => ({ table, date: startedAt ?? 0 }));
  const hasBeenTried = [...book.games.values(), ...begun].some(
    (game) => tourDeal(game.table) === deal && game.date > knownSince,
  );
  return { deal, rung, id: idOfRung(rung), hasBeenTried };
}
