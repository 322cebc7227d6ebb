import type { Card } from '../engine/card';
import type { Pile } from '../engine/pile';
import type { Refusal } from '../engine/refusal';

/** A card in the player's hand. One held by `notation`, as with Windows habits, stands for as much of its run as will fit. */
export interface Held {
  readonly card: Card;
  readonly by: 'drag' | 'selection' | 'notation';
}

/** Cards that the player is looking for. They are all in plain sight, so this is no help. */
export type Search =
  | { readonly kind: 'next'; readonly home: Pile }
  /** The two cards that it can lie on, and the two that can lie on it. */
  | { readonly kind: 'kin'; readonly card: Card }
  /** Null until the rank has been typed. */
  | { readonly kind: 'rank'; readonly rank: number | null };

/** What the player is doing with the cards, short of a move. Every activity has one. */
export interface Hand {
  readonly held: Held | null;
  readonly search: Search | null;
  /** Why the last thing that it tried was refused. */
  readonly refused: { readonly refusal: Refusal; readonly card?: Card } | null;
  /** What it did last, while another tap or a typed count may still build on that. */
  readonly justDid: 'tap' | 'notation' | 'put-back' | null;
}

export const EMPTY_HAND: Hand = { held: null, search: null, refused: null, justDid: null };

/** These name a card, so a late one cannot move another. */
export type HandCommand =
  /** `tap-again` is the second or a later tap of a quick series on one spot. */
  | { readonly type: 'tap' | 'tap-again' | 'select'; readonly pile: Pile; readonly card?: Card }
  | { readonly type: 'lift'; readonly card: Card; readonly by: 'drag' | 'notation' }
  | { readonly type: 'drop'; readonly card: Card; readonly to: Pile; readonly isThrown?: boolean }
  /** The move just typed is to carry this many cards instead. */
  | { readonly type: 'recount'; readonly cards: number }
  | { readonly type: 'find'; readonly search: Search }
  | { readonly type: 'put-back' };

const OF_HAND: readonly string[] = [
  'tap',
  'tap-again',
  'select',
  'lift',
  'drop',
  'recount',
  'find',
  'put-back',
] satisfies HandCommand['type'][];

export const isHandCommand = (command: { readonly type: string }): command is HandCommand =>
  OF_HAND.includes(command.type);
