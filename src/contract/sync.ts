// What the game knows of its linked devices.

export const DEVICE_FORMS = ['phone', 'tablet', 'desktop'] as const;
export type DeviceForm = (typeof DEVICE_FORMS)[number];

export interface LinkedDevice {
  readonly id: string;
  readonly form: DeviceForm;
  /** Empty unless the player has given it one. */
  readonly name: string;
  readonly isThisOne: boolean;
  /** Milliseconds since 1970, by its own clock. */
  readonly seenAt: number;
  readonly playedAt: number;
}

/** Why a sync failed. The relay is `offline` if it did not answer, and `refusing` if it answered amiss. */
export const TROUBLES = ['offline', 'refusing', 'full', 'no-storage'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** This device's view of its box. */
export interface LinkView {
  readonly code: string;
  /** The code was made on another device. */
  readonly hasJoined: boolean;
  readonly devices: readonly LinkedDevice[];
  /** How many files could not be read, wholly or in part. */
  readonly passedOver: number;
}

export interface Sync {
  /**
   * While `asking`, another device has erased the book, and nothing moves until the player answers.
   * A box that was `closed` has unlinked this device, and the player has yet to see that.
   */
  readonly standing: 'unlinked' | 'closed' | 'working' | 'synced' | 'asking' | Trouble;
  /** Absent for a moment at the start of a visit. */
  readonly linkView?: LinkView;
}

export const UNLINKED: Sync = { standing: 'unlinked' };

export const isLinked = ({ standing }: Sync): boolean => standing !== 'unlinked' && standing !== 'closed';

/** Linked, with nothing in the way of the next round. */
export const isKeepingUp = ({ standing }: Sync): boolean => standing === 'working' || standing === 'synced';

export type SyncMark = 'working' | 'synced' | 'failed';

/** The mark of several things that sync: the worst of them. */
export const worstMark = (marks: readonly (SyncMark | undefined)[]): SyncMark | undefined =>
  (['failed', 'working', 'synced'] as const).find((mark) => marks.includes(mark));

export function markOf(sync: Sync): SyncMark | undefined {
  if (!isLinked(sync)) return undefined;
  return sync.standing === 'working' || sync.standing === 'synced' ? sync.standing : 'failed';
}

/** What the player can do about linked devices. Each gives the reason where it could not be done. */
export interface DeviceActions {
  /** Without a code, it makes a new one. */
  link(code?: string): Promise<Trouble | 'closed' | undefined>;
  unlink(): Promise<Trouble | undefined>;
  /** Shuts every other device out, and goes on under a new code. */
  changeCode(): Promise<Trouble | 'closed' | undefined>;
  /** A device that is `removed` leaves the list until it is heard from again. */
  label(id: string, label: { name: string; isRemoved: boolean }): Promise<Trouble | undefined>;
  eraseHere(): Promise<Trouble | undefined>;
  /** Fetches all that the other devices have sent, which an erasure for all of them needs. */
  catchUp(): Promise<Trouble | undefined>;
  eraseEverywhere(): Promise<Trouble | undefined>;
  /** Erases here what another device has erased. */
  obeyErasure(): Promise<Trouble | undefined>;
}
