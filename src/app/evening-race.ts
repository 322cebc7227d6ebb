import { eveningOf } from '../record/table';
import { type State, withGame } from './state';

/** An evening table takes its ghosts while it is untouched. From the first move on they stay, so the cards never shift. */
export function withGhosts(state: State): State {
  const { game } = state.play;
  const { view } = state.circles;
  const date = eveningOf(game.table);
  if (!view || !date || game.turns.length > 0 || game.isPractice) return state;
  const ghosts = view.ghosts[date];
  return ghosts === game.ghosts ? state : withGame(state, { ...game, ghosts });
}
