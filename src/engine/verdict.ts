import type { Move } from './move';
import type { Position } from './position';

/** `fast` takes any win, `short` looks for a brief one, and `shorter` looks far harder. */
export type Effort = 'fast' | 'short' | 'shorter';

/** What the solver knows of one exact position. */
export type Verdict =
  | { readonly kind: 'winnable'; readonly line: readonly Move[] }
  /** `positions` counts all that can be reached from it. */
  | { readonly kind: 'lost'; readonly positions: number }
  | { readonly kind: 'unknown'; readonly promising?: Move };

export interface Question {
  readonly position: Position;
  readonly mode: Effort;
}
