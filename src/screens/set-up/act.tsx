import type { ComponentChildren } from 'preact';
import { ActionButton, useAction } from '../kit/actions';
import { Icon } from '../kit/parts';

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
    <ActionButton action={action} class={look} data-action={id}>
      {action.icon && <Icon name={action.icon} />}
      {children ?? action.label}
    </ActionButton>
  );
}
