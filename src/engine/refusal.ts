import type { Card } from './card';
import type { Pile } from './pile';

/** Why a move cannot be made. */
export type Refusal =
  | { readonly kind: 'none-safe' | 'no-free-cell' | 'not-a-king' }
  // In a puzzle
  | { readonly kind: 'by-hand-only' | 'puzzle-over' | 'on-ladder' }
  | { readonly kind: 'empty' | 'no-such-pile' | 'cell-taken'; readonly pile: Pile }
  | { readonly kind: 'buried' | 'same-pile' | 'not-next' | 'one-at-a-time' | 'nowhere'; readonly card: Card }
  | { readonly kind: 'no-fit'; readonly card: Card; readonly parent: Card; readonly buildsBySuit: boolean }
  | { readonly kind: 'too-few'; readonly pile: Pile; readonly cards: number }
  | { readonly kind: 'too-long'; readonly length: number; readonly limit: number };

/** Tells a refusal from the move that was hoped for, which has no `kind`. */
export const isRefusal = (result: object): result is Refusal => 'kind' in result;
