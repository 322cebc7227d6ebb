import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Table } from '../record/table';
import type { LinkedDevice } from './sync';

/** Events add colour: sound, speech, a stagger, a shake. The table and the book are right without them. */
export type TableEvent =
  | {
      readonly type:
        | 'posed'
        | 'resumed'
        | 'erased'
        | 'restarted'
        /** Restart began a new attempt. */
        | 'retried'
        | 'rewound'
        | 'hinted'
        | 'found'
        | 'lifted'
        | 'put-back'
        /** A pause or the solver's play has ended. */
        | 'played-on'
        | 'left-guide'
        | 'paused'
        | 'scrubbed'
        | 'bookmarked'
        | 'unmarked'
        | 'jumped'
        /** An activity that lay over the game has left the table. */
        | 'uncovered'
        /** Another copy of the game has moved its cards. */
        | 'caught-up'
        /** A linked device's game has come, and lies under Put aside. */
        | 'game-waiting'
        | 'reported';
    }
  | MovesEvent
  /** `isUnasked` where New game has put the last game aside, and not given it up. */
  | {
      readonly type: 'dealt';
      readonly putAside?: { readonly table: Table; readonly rung?: number; readonly isUnasked: boolean };
    }
  /** The game on the table is as a linked device left it. */
  | { readonly type: 'carried-on'; readonly from: Pick<LinkedDevice, 'form' | 'name'> }
  | { readonly type: 'refused'; readonly card?: Card };

/** A review has `stepped` one move on. */
interface MovesEvent {
  readonly type: 'moved' | 'finished' | 'undone' | 'redone' | 'stepped';
  readonly moves: readonly Move[];
  /** What was undone was a slip of the thumb, which is no help. */
  readonly isSlip?: boolean;
}

const WITH_MOVES: readonly TableEvent['type'][] = ['moved', 'finished', 'undone', 'redone', 'stepped'];

export const hasMoves = (event: TableEvent): event is MovesEvent => WITH_MOVES.includes(event.type);

/** All the cards are gathered and laid out afresh. */
export const isNewTable = ({ type }: TableEvent): boolean =>
  type === 'dealt' || type === 'posed' || type === 'resumed' || type === 'erased';

const CASCADE_SECONDS = 1.5;

/** The time between the cards of one turn. The picture and the sound keep to it alike. */
export const stagger = (cards: number): number => Math.min(0.09, CASCADE_SECONDS / cards);
