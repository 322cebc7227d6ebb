import { type AppAction, actionsOf } from '../../app/actions';
import type { State } from '../../app/state';
import { useClub } from './context';

/** Many buttons want them after each command. */
const actionsByState = new WeakMap<State, AppAction[]>();

/** The action with this id, while the activity has it. */
export function useAction(id: string): AppAction | undefined {
  const { state } = useClub();
  const actions = actionsByState.get(state) ?? actionsOf(state);
  actionsByState.set(state, actions);
  return actions.find((each) => each.id === id);
}
