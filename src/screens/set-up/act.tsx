import type { ComponentChildren } from 'preact';
import { isEnabled } from '../../contract/action';
import { perform } from '../../contract/input';
import { useAction } from '../kit/actions';
import { Icon, Send } from '../kit/parts';

interface ActProps {
  id: string;
  look: string;
  /** Stands on the button in place of its label. */
  children?: ComponentChildren;
}

/** The button for one of the set-up's actions, while it has that. */
export function Act({ id, look, children }: ActProps) {
  const action = useAction(id);
  if (!action) return null;
  return (
    // A `disabled` button would drop the focus.
    <Send
      class={look}
      data-action={id}
      aria-label={action.label}
      aria-disabled={!isEnabled(action)}
      command={perform(id)}
    >
      {action.icon && <Icon name={action.icon} />}
      {children ?? action.label}
    </Send>
  );
}
