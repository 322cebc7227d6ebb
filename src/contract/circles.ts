// What the game knows of the player's circles.

import type { Member } from '../book/standings';
import type { Ghost } from '../record/attempt';
import type { Membership } from '../record/secret-items';
import type { SharedGame } from '../record/shared-schema';
import type { SyncMark, Trouble } from './sync';

export interface Circle {
  readonly id: string;
  readonly code: string;
  readonly title: Membership['title'];
  /** A `closed` one has been given a new invitation, and takes no more results under this one. */
  readonly standing: 'working' | 'synced' | 'closed' | Trouble;
  readonly members: readonly Member[];
  /** The first evening that has standings here. */
  readonly since: string;
  /** When the player last looked at it on this device, or 0. */
  readonly seenAt: number;
  /** How many of its files were forged, damaged or too large. */
  readonly passedOver: number;
}

/** All that is shown of the circles. An equal `edition` means equal contents. */
export interface CirclesView {
  readonly edition: string;
  readonly list: readonly Circle[];
  /** Whom the evening tables around today race, by date. */
  readonly ghosts: Readonly<Record<string, Ghost[]>>;
}

export interface Circles {
  /** Absent while there is nothing to sync. */
  readonly mark?: SyncMark;
  /** Absent until the store has been read, which is done only for a member. */
  readonly view?: CirclesView;
}

export const NO_CIRCLES: Circles = {};

export interface Joining {
  /** Without one, a new circle is made. */
  readonly code?: string;
  readonly name: string;
  readonly title?: string;
}

export type CircleRefusal = Trouble | 'invitation-closed' | 'circle-full';

/** The id of the circle that the player is now in, or why that could not be done. */
export type Entered = { readonly id: string; readonly refusal?: never } | { readonly refusal: CircleRefusal };

export interface CircleActions {
  join(joining: Joining): Promise<Entered>;
  /** Closes the circle's box, and starts one with a new code. */
  renew(id: string): Promise<Entered>;
  /** Ends the memberships of one circle, or of all. Gives the trouble, if the circle could not be told at once. */
  leave(id?: string): Promise<Trouble | undefined>;
  see(id: string): Promise<void>;
  gameOf(id: string, member: string, date: string): Promise<SharedGame | undefined>;
}
