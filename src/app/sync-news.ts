import { isAtOwnGame, isBetweenGames, type State } from './state';

/**
 * What has stopped the syncing until the player looks into it, if the table should say so now: between games, and
 * before the first move since the page was shown. A lost connection mends itself, and is not told here.
 */
export function syncNews(state: State): 'asking' | 'closed' | 'full' | undefined {
  const { standing } = state.sync;
  if (standing !== 'asking' && standing !== 'closed' && standing !== 'full') return undefined;
  const isAboutToPlay = isAtOwnGame(state) && state.playedAt < state.shownAt;
  return isAboutToPlay || isBetweenGames(state) ? standing : undefined;
}
