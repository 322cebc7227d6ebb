import type { HandCommand } from './hand';

/** All that the table, its buttons and the keys can say. They never learn which activity hears it. */
export type Input =
  | HandCommand
  /** Does the action with this id, if there is one and it is enabled. */
  | { readonly type: 'action'; readonly id: string }
  | { readonly type: 'back' | 'at-keys' }
  | { readonly type: 'pan'; readonly to: number }
  /** The code that draws the screens would not come. */
  | { readonly type: 'screens-failed' };

export type SendInput = (input: Input) => void;

export const perform = (id: string): Input => ({ type: 'action', id });
