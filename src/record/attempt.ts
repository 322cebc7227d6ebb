import type { NamedRules, Table } from './table';
import { eveningOf } from './table';
import { lineTo, type TurnId, type TurnTree, turnOf } from './turn-tree';

export const HELPS = ['undo', 'restart', 'hint', 'outlook'] as const;
export type Help = (typeof HELPS)[number];

/** How much help a game had, from the least to the most. `undo` takes in Restart, and `hint` the lamp and a review. */
export const HELP_LEVELS = ['none', 'undo', 'hint', 'solver'] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

/** What the club book keeps of a result. */
export interface Score {
  readonly outcome: 'won' | 'lost';
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly time: number;
  /** A win counts the cards that Finish had still to send home. */
  readonly moves: number;
  readonly isClean: boolean;
  /** A win with any of these counts, but sets no record. */
  readonly solverMoves: number;
  /** A summary leaves out an empty list, and one that version 2 stored has none. */
  readonly help?: readonly Help[];
}

export interface Result extends Score {
  readonly turn: TurnId;
  readonly help: readonly Help[];
}

/** Where in the tree the player stands. */
export interface Place {
  /** The end of the line that Redo follows. */
  readonly tip: TurnId;
  /** How many turns of that line are on the table. */
  readonly cursor: number;
  /** How many moves, undos and redos led here. */
  readonly acts: number;
  /** How many of those acts made a turn that had not been made before. */
  readonly newTurns: number;
}

/** How far a copy has been played, as keys that sort the one furthest ahead first. */
export const progressOf = ({ newTurns, acts }: Pick<Place, 'newTurns' | 'acts'>): number[] => [
  -newTurns,
  -acts,
];

export interface Bookmark {
  readonly turn: TurnId;
  /** Null once it is removed, which a merge must be able to tell from never set. */
  readonly name: string | null;
  readonly editedAt: number;
}

/** The pace of a friend's win, with none of its moves. */
export interface Ghost {
  readonly name: string;
  readonly time: number;
  /** At each of some moments: the clock in tenths of a second, and the cards home. */
  readonly clock: number[];
  readonly homes: number[];
}

/** The win that a challenge has brought. Its clock has a moment for each turn. */
export interface Rival extends Ghost, Pick<Score, 'moves' | 'isClean'> {
  readonly turns: string;
  readonly help?: HelpLevel;
}

/** Version 2 told only whether a win was clean. */
export const helpOf = ({ help, isClean }: Pick<Rival, 'help' | 'isClean'>): HelpLevel =>
  help ?? (isClean ? 'none' : 'undo');

/** A place on the Ladder. `run` is the id of the climb, and `number` counts from 1. */
export interface Rung {
  readonly run: string;
  readonly number: number;
}

/** A table, with all that it takes to deal it again. */
export interface Venue {
  readonly table: Table;
  readonly rules: NamedRules;
  /** The start, as text, for a table without a number. */
  readonly board?: string;
}

export const venueOf = ({ table, rules, board }: Venue): Venue => ({
  table,
  rules,
  ...(board !== undefined && { board }),
});

/** One attempt at one table: all that is stored of a game. */
export interface Attempt extends Venue {
  readonly id: string;
  readonly turns: TurnTree;
  readonly place: Place;
  readonly bookmarks: readonly Bookmark[];
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  /** When the player made the first move. Nothing clears it. */
  readonly startedAt: number | null;
  /** When it was dealt, last played or ended. A tick of the clock leaves it alone. */
  readonly savedAt: number;
  readonly help: readonly Help[];
  /** A practice game is logged, and never counts. */
  readonly isPractice: boolean;
  readonly isGuided: boolean;
  /** It was left or played out before the player had made a move, so there is nothing to come back to. */
  readonly isDismissed: boolean;
  /** Another attempt won its evening while it was put aside. It is over, with no result, unless it is played on. */
  readonly isSuperseded: boolean;
  /** The challenge that it races. Only a match that names the game keeps a score. */
  readonly rival?: Rival;
  /** The members of a circle whom it races. */
  readonly ghosts?: Ghost[];
  readonly rung?: Rung;
  /** Set once. */
  readonly result: Result | null;
}

/** What an attempt and its record both tell of how it stands. */
interface Standing {
  readonly turns: { readonly length: number };
  readonly startedAt: number | null;
  readonly isDismissed?: boolean;
  readonly isSuperseded?: boolean;
  readonly result: object | null;
}

/** Begun, and still to be won or lost. */
export const isOpen = ({ turns, result, isDismissed, isSuperseded, startedAt }: Standing): boolean =>
  turns.length > 0 && !result && !isSuperseded && (startedAt !== null || !isDismissed);

/** Leaving it, or letting the solver finish it, would put a loss in the book. */
export const isAtStake = (attempt: Attempt): boolean =>
  isOpen(attempt) && attempt.startedAt !== null && !attempt.isPractice;

/** It races a rival's win, and has yet to be decided. */
export const isChallenge = ({ rival, result, isPractice }: Attempt): boolean =>
  !!rival && !result && !isPractice;

/** The Ladder's rules hold for it. */
export const isOnLadder = ({ rung, result, isPractice }: Attempt): boolean =>
  !!rung && !result && !isPractice;

/** Any other attempt is a table that was only looked at. */
export const isWorthKeeping = (attempt: Standing): boolean =>
  isOpen(attempt) || attempt.result !== null || attempt.startedAt !== null;

/** Both are at one evening's table, and both count. */
export const isSameEvening = (a: Attempt, b: Attempt): boolean =>
  a.table.kind === 'evening' && a.table.date === eveningOf(b.table) && !a.isPractice && !b.isPractice;

export const withHelp = <A extends Attempt>(attempt: A, help: Help): A =>
  attempt.result || attempt.help.includes(help)
    ? attempt
    : { ...attempt, help: HELPS.filter((each) => each === help || attempt.help.includes(each)) };

/** What a new attempt at the same table begins with. The solver's line would make a clean win of mere copying. */
export const helpForRetry = ({ turns }: Attempt): Help[] =>
  turns.some(({ by }) => by === 'solver') ? ['hint'] : [];

/** The open attempt that counts for the evening of this date. */
export const begunEvening = <A extends Attempt>(attempts: readonly A[], date?: string): A | undefined =>
  attempts.find((each) => date && isOpen(each) && !each.isPractice && eveningOf(each.table) === date);

/** The turns on the table, from the deal. */
export const turnsOnTable = ({ turns, place }: Attempt): TurnId[] =>
  lineTo(turns, place.tip).slice(0, place.cursor);

export const countMoves = (tree: TurnTree, ids: readonly TurnId[]): number =>
  ids.reduce((sum, id) => sum + turnOf(tree, id).moves.split('+').length, 0);
