import type { Loss } from '../coach/loss';
import type { Plan } from '../coach/plan';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Pile } from '../engine/pile';
import type { Position } from '../engine/position';
import type { PuzzleGoal } from '../engine/puzzle-goal';
import type { Verdict } from '../engine/verdict';
import type { Hand } from './hand';
import type { IconName } from './icon';
import type { Cascade } from './looks';

/** `silent` is a worker that would not start or died, and `error` is a bug in the solver. */
export type SolverFailure = 'silent' | 'error';

/** What the coach draws on the cards. */
export interface Marks {
  /** The move that the golden thread shows. */
  readonly hint?: Move;
  /** The plan that the hint begins. Its further moves are drawn only with `showsPlan`. */
  readonly plan?: Plan;
  readonly showsPlan?: boolean;
  readonly losingMove?: Move;
  /** Why the position is lost: after the losing move if there is one, and else as it lies. */
  readonly loss?: Loss;
  readonly goal?: PuzzleGoal;
  /** Turns to draw as threads, numbered from `first`. Only the first move of each gets one. */
  readonly line?: { readonly turns: readonly (readonly Move[])[]; readonly first: number };
  /** The cards that some moves spent room on, and those that they freed. */
  readonly spent?: readonly Card[];
  readonly freed?: readonly Card[];
  /** The empty piles that those moves filled, each with the number of its move. */
  readonly places?: readonly { readonly move: Move; readonly number: number }[];
}

/** What the coach says of one thing: the main point, and then the reasons. */
export interface Advice {
  readonly headline: string;
  readonly detail: string;
}

export interface AdviceCard extends Advice {
  readonly kind: 'advice';
  /** Names the card for a screen reader. */
  readonly label: string;
  readonly isLoss: boolean;
  readonly icon?: IconName;
  /** The moves that keep the win, where the position on the table has one. */
  readonly savingMoves?: readonly Move[];
  /** It has a button for the review, which opens on the turning point. */
  readonly offersLesson?: boolean;
  /** Nobody has asked for it, so it is left out where it would hide a card. */
  readonly isTip?: boolean;
}

/** The coach's card, at the foot of the table. */
export type CoachCard = { readonly kind: 'plan'; readonly plan: Plan } | AdviceCard;

/** The texts of the brass plate. A `brief` one stands in where the plate is narrow. */
export interface PlateView {
  readonly name: string;
  readonly briefName?: string;
  /** The id of the action that a press on the name does, if any. */
  readonly action?: string;
  readonly time?: string;
  readonly moves: number;
  readonly hidesMoves?: boolean;
  readonly remark?: string;
  /** Hangs from the plate. */
  readonly tag?: string;
  /** The id of the action that a press on the tag does, if any. */
  readonly tagAction?: string;
}

/** How far one player has got. */
export interface Lane {
  readonly name: string;
  /** Of the cards that are home, from 0 to 1. */
  readonly share: number;
  /** The count of them with its unit, or the time of a finisher. */
  readonly figure: string;
  readonly unit?: string;
}

/** The space that an activity's own parts need at the edges of the table. */
export type Insets =
  /** A strip above the cards. */
  | { readonly kind: 'banner' }
  /** A strip above the cards for so many lanes. */
  | { readonly kind: 'race'; readonly lanes: number }
  /** A panel beside or beneath the cards, in place of the buttons. No column grows taller than `tallest`. */
  | { readonly kind: 'panel'; readonly tallest: number };

/** An open place in a pile, above so many of its cards. */
export interface Gap {
  readonly pile: Pile;
  readonly depth: number;
}

/** All that is on the table, as an activity describes it. */
export interface TableView {
  /** A card that lies in none of its piles is not drawn. */
  readonly position: Position;
  readonly gap?: Gap;
  /** Typed letters and digits are for its actions, and do not name piles. */
  readonly ignoresNotation?: boolean;
  readonly hand: Hand;
  /** The piles that would take what the hand holds, and the cards that it is looking for. */
  readonly targets: readonly Pile[];
  readonly found: readonly Card[];
  readonly isFaceDown?: boolean;
  /** The player has done what was asked, which earns a fanfare. */
  readonly isTriumph?: boolean;
  /** Set once the player's own game is won, and the cards may celebrate. */
  readonly cascade?: Cascade;
  readonly marks: Marks;
  readonly card?: CoachCard;
  /** The coach's words name piles, so their names should show. */
  readonly namesPiles?: boolean;
  readonly outlook?: Verdict['kind'];
  readonly solverFailure?: SolverFailure | null;
  /** The lamp is the player's `switch`, or always `lit`, or absent. */
  readonly lamp?: 'switch' | 'lit';
  readonly plate: PlateView;
  /** What the lobby says of it. */
  readonly caption: {
    readonly standing: 'fresh' | 'playing' | 'over' | 'open';
    /** The grade and par, as far as they are known. */
    readonly grade?: string;
    readonly text?: string;
  };
  readonly insets?: Insets;
  /** The player's lane, and then the ghosts'. */
  readonly race?: readonly Lane[];
  /** Nothing has been done here yet, so the code for the screens can wait. */
  readonly isUntouched?: boolean;
  /** Public attributes of `[data-table]`, without their `data-`. */
  readonly attributes?: Readonly<Record<string, string | number>>;
  /** While it plays by itself: the milliseconds until its next `beat`, at normal speed. */
  readonly beatMs?: number;
}
