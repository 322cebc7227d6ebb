import type { ComponentProps } from 'preact';
import { type AppAction, actionsOf } from '../../app/actions';
import type { State } from '../../app/state';
import { isEnabled } from '../../contract/action';
import { perform } from '../../contract/input';
import { useClub } from './context';
import { Send } from './parts';

/** Many buttons want them after each command. */
const actionsByState = new WeakMap<State, AppAction[]>();

/** The action with this id, while the activity has it. */
export function useAction(id: string): AppAction | undefined {
  const { state } = useClub();
  const actions = actionsByState.get(state) ?? actionsOf(state);
  actionsByState.set(state, actions);
  return actions.find((each) => each.id === id);
}

/** The button that performs an action. */
export function ActionButton({
  action,
  ...props
}: { action: AppAction } & Omit<ComponentProps<typeof Send>, 'command'>) {
  // A `disabled` button would drop the focus.
  return (
    <Send
      aria-label={action.label}
      aria-disabled={!isEnabled(action)}
      {...props}
      command={perform(action.id)}
    />
  );
}
