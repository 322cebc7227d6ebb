import { useMemo } from 'preact/hooks';
import { EMPTY_BOOK } from '../../book/book';
import { type RatedGame, ratedGames } from '../../book/game-rating';
import { carriedTables } from '../../book/histories';
import { useClub } from '../kit/context';
import { useOwnGame, useResults } from '../kit/hooks';

export function useRatedGames(): readonly RatedGame[] {
  const { book, otherItems } = useClub().state;
  const results = useResults();
  return useMemo(
    () => ratedGames(book ?? EMPTY_BOOK, results, carriedTables(otherItems)),
    [results, otherItems],
  );
}

/** Gives the function that opens a stored game on its turning point, or goes on to Try again there. */
export function useOpenTurning(): (gameId: string, isTrying: boolean) => Promise<void> {
  const withGame = useOwnGame();
  return (gameId, isTrying) => withGame(gameId, (game) => ({ type: 'review', game, isTrying }));
}
