import type { Order } from '../club/order';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Refusal } from '../engine/refusal';

/** Events add colour: sound, speech, a stagger, a shake. The table must be right without them. */
export type GameEvent =
  | {
      readonly type:
        | 'dealt'
        | 'hinted'
        | 'scrubbed'
        | 'resumed'
        | 'restarted'
        | 'released'
        | 'paused'
        | 'unpaused';
    }
  | { readonly type: 'moved' | 'finished' | 'undone' | 'redone'; readonly moves: readonly Move[] }
  /** `move` is the one that lost the game, where that is certain. */
  | { readonly type: 'rewound'; readonly move?: Move; readonly isSure: boolean; readonly isWinnable: boolean }
  | { readonly type: 'lifted'; readonly card: Card }
  | { readonly type: 'refused'; readonly refusal: Refusal; readonly card?: Card }
  | { readonly type: 'reported'; readonly text: string; readonly instead?: Order };
