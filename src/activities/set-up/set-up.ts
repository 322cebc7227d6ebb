import type { Gap, SolverFailure } from '../../contract/table-view';
import type { Card, Suit } from '../../engine/card';
import type { Pile } from '../../engine/pile';
import type { Position } from '../../engine/position';
import type { RulesChoice } from '../../engine/rules';
import type { Verdict, Way } from '../../engine/verdict';
import type { ReadSpot, Shot } from '../../vision/reading';

/** What the last key or tap did, or why it did nothing. */
export type Note =
  | { readonly kind: 'placed' | 'taken' | 'spent'; readonly card: Card }
  /** `card` is left out, but cannot be home while `lower` is on the table. */
  | { readonly kind: 'missing'; readonly card: Card; readonly lower: Card }
  | { readonly kind: 'nothing' };

/** The player lays the cards by hand. */
export interface Entering {
  readonly name: 'entering';
  /** Where the next card goes. */
  readonly gap: Gap;
  /** A card has just been taken out of the gap, so one from elsewhere on the table may take its place. */
  readonly isReplacing: boolean;
  readonly note: Note | null;
}

export interface CheckedSpot extends ReadSpot {
  /** The player has yet to be asked about it. */
  readonly isOpen: boolean;
  /** The card that was settled here, until an answer put it elsewhere. */
  readonly gaveUp?: Card;
}

/** The player answers what a screenshot has left in doubt. */
export interface Checking {
  readonly name: 'checking';
  readonly spots: readonly CheckedSpot[];
  /** The index of a spot that the player has tapped, which is asked about first. */
  readonly tapped?: number;
  /** None of the choices is right, so the whole deck is shown. */
  readonly showsDeck: boolean;
}

/** The cards are complete, and the solver has them. */
export interface Judging {
  readonly name: 'judging';
  readonly deal?: number;
  readonly verdict?: Verdict;
  /** A win with no take-back. It is asked for only where the verdict's line has one. */
  readonly forward?: Way;
  /** How many steps of the solution are on the table. Null while the verdict is shown. */
  readonly step: number | null;
  readonly solverFailure: SolverFailure | null;
}

export type Stage = Entering | Checking | Judging;

/** The screenshot that the cards were read from. */
export interface Source {
  readonly shot: Shot;
  /** The spots as they were before each answer. It is emptied once cards are corrected by hand. */
  readonly earlier: readonly (readonly CheckedSpot[])[];
}

/** A position that is brought from another program. */
export interface SetUp<Now extends Stage = Stage> {
  readonly kind: 'set-up';
  /** While they are entered, the foundations are empty and the rest of the deck is nowhere. */
  readonly cards: Position;
  readonly stage: Now;
  /** A rank that has been typed, and waits for its suit. */
  readonly typedRank: number | null;
  readonly source?: Source;
}

/** Once the cards or their rules have been changed by hand, the answers about the screenshot can no longer be taken back. */
export const withCardsChanged = <Own extends SetUp>(setUp: Own, cards: Position): Own => ({
  ...setUp,
  cards,
  source: setUp.source && { ...setUp.source, earlier: [] },
});

export const isAt = <Name extends Stage['name']>(
  setUp: SetUp,
  name: Name,
): setUp is SetUp<Extract<Stage, { name: Name }>> => setUp.stage.name === name;

export type SetUpCommand =
  /** The card for the gap, or for the spot that is asked about. Null says that the spot has none. */
  | { readonly type: 'name-card'; readonly card: Card | null }
  | { readonly type: 'type-rank'; readonly rank: number }
  | { readonly type: 'type-suit'; readonly suit: Suit }
  | { readonly type: 'go-to-pile'; readonly pile: Pile }
  | { readonly type: 'choose-rules'; readonly rules: RulesChoice }
  | { readonly type: 'show-deck'; readonly isShown: boolean }
  /** Null goes back to the verdict. */
  | { readonly type: 'go-to-step'; readonly step: number | null }
  | { readonly type: 'back-one-card' | 'done' | 'correct' | 'undo-answer' };
