import type { Rewind } from '../coach/outlook';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Refusal } from '../engine/refusal';
import type { Fault } from '../formats/bad-input';
import type { Table } from '../record/table';
import type { AnyRequest, LostDeal, TableChoice } from '../tables/request';
import type { Review } from './mode';

import type { Sheet } from './sheet';

/** News from a service, for the status line. */
export type Report =
  /** With a `table`, that much of a link could be read. */
  | { readonly kind: 'fault'; readonly fault: Fault; readonly table?: TableChoice }
  | { readonly kind: 'ended-before'; readonly outcome: 'won' | 'lost' }
  | ({ readonly kind: 'lost-deal' } & LostDeal)
  | { readonly kind: 'screens-failed'; readonly wanted: Sheet | Review }
  | { readonly kind: 'unfetched'; readonly request: AnyRequest }
  | { readonly kind: 'unchecked' | 'hopeless' | 'no-language' | 'unopened' };

/** Events add colour: sound, speech, a stagger, a shake. The table and the book are right without them. */
export type GameEvent =
  | {
      readonly type:
        | 'posed'
        | 'resumed'
        | 'erased'
        | 'restarted'
        /** Restart began a new attempt. */
        | 'retried'
        | 'hinted'
        | 'found'
        | 'put-back'
        | 'paused'
        | 'unpaused'
        | 'stopped-watching'
        | 'left-guide'
        | 'scrubbed'
        | 'bookmarked'
        | 'unmarked'
        | 'jumped'
        /** A review or a puzzle has left the table. */
        | 'uncovered'
        /** Another copy of the game has moved its cards, or given it its result. */
        | 'caught-up'
        | 'ended-elsewhere';
    }
  /** A review has `stepped` one move on. */
  | { readonly type: 'moved' | 'finished' | 'undone' | 'redone' | 'stepped'; readonly moves: readonly Move[] }
  | { readonly type: 'dealt'; readonly putAside?: Table }
  | { readonly type: 'rewound'; readonly rewind: Rewind }
  | { readonly type: 'lifted'; readonly card: Card }
  | { readonly type: 'refused'; readonly refusal: Refusal; readonly card?: Card }
  | { readonly type: 'reported'; readonly report: Report };

export const isReportOf = (event: GameEvent | null, kind: Report['kind']): boolean =>
  event?.type === 'reported' && event.report.kind === kind;

/** All the cards are gathered and laid out afresh. */
export const isNewTable = ({ type }: GameEvent): boolean =>
  type === 'dealt' || type === 'posed' || type === 'resumed' || type === 'erased';

/** It comes from outside the game, and is told whatever else is being said. */
export const isNews = (event: GameEvent | null): boolean =>
  event?.type === 'reported' || event?.type === 'erased' || event?.type === 'ended-elsewhere';
