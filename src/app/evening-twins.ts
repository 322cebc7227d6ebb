// One evening table may be begun on two devices. Once either attempt is won, the other has nothing left to settle.
import type { Summary } from '../book/book';
import type { Game } from '../record/game';
import type { State } from './state';

type Played = Pick<Summary, 'table' | 'isPractice'> & Pick<Game | Summary, 'result'>;

/** An attempt that was begun after the win is a second try, and stays open. */
const supersedes = ({ table, isPractice, result }: Played, twin: Game): boolean =>
  table.kind === 'evening' &&
  twin.table.kind === 'evening' &&
  table.date === twin.table.date &&
  !isPractice &&
  result?.outcome === 'won' &&
  (twin.startedAt ?? Number.POSITIVE_INFINITY) <= result.at;

/** Takes the twins of won evenings out of Put aside. They keep their moves, and get no result. */
export function withoutSupersededEvenings(before: State, state: State): State {
  const hasChanged =
    state.aside !== before.aside ||
    state.book !== before.book ||
    state.play.game.result !== before.play.game.result;
  const evenings = state.aside.filter(({ table, isPractice }) => table.kind === 'evening' && !isPractice);
  if (!hasChanged || evenings.length === 0) return state;
  const played = [state.play.game, ...(state.book?.games.values() ?? [])];
  const twins = evenings.filter((twin) => played.some((each) => supersedes(each, twin)));
  if (twins.length === 0) return state;
  return {
    ...state,
    aside: state.aside.filter((game) => !twins.includes(game)),
    justEnded: [...state.justEnded, ...twins.map((twin) => ({ ...twin, isSuperseded: true }))],
  };
}
