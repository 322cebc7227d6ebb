// One evening table may be begun on two devices. Once either attempt is won, the other has nothing left to settle.
import type { Summary } from '../book/book';
import type { Game } from '../record/game';
import { gamesInHand, type State, withGame } from './state';

type Played = Pick<Summary, 'table' | 'isPractice'> & Pick<Game | Summary, 'result'>;

/** An attempt that was begun after the win is a second try, and stays open. */
const supersedes = ({ table, isPractice, result }: Played, twin: Game): boolean =>
  table.kind === 'evening' &&
  twin.table.kind === 'evening' &&
  table.date === twin.table.date &&
  !isPractice &&
  result?.outcome === 'won' &&
  (twin.startedAt ?? Number.POSITIVE_INFINITY) <= result.at;

const countsForEvening = ({ table, isPractice, result }: Game): boolean =>
  table.kind === 'evening' && !isPractice && !result;

/**
 * Takes the twins of won evenings out of Put aside. They keep their moves, and get no result. One that is on the
 * table stays there, and can be played out as practice.
 */
export function withoutSupersededEvenings(before: State, state: State): State {
  const hasChanged =
    state.aside !== before.aside ||
    state.book !== before.book ||
    state.play.game.result !== before.play.game.result;
  if (!hasChanged) return state;
  const evenings = gamesInHand(state).filter(countsForEvening);
  if (evenings.length === 0) return state;
  const played = [state.play.game, ...(state.book?.games.values() ?? [])];
  const twins = evenings.filter((twin) => played.some((each) => supersedes(each, twin)));
  if (twins.length === 0) return state;
  const { game } = state.play;
  const leaving = twins.filter((twin) => twin !== game);
  return {
    ...withGame(state, twins.includes(game) ? { ...game, isSuperseded: true, isPractice: true } : game),
    aside: state.aside.filter((each) => !twins.includes(each)),
    justEnded: [...state.justEnded, ...leaving.map((twin) => ({ ...twin, isSuperseded: true }))],
  };
}
