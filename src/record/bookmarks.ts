import { type Attempt, countMoves } from './attempt';
import type { TurnId } from './turn-tree';

export const LONGEST_NAME = 40;

/** A null name removes it. An edit always outdates the last, even if the clock has been set back. */
export function withBookmark<A extends Attempt>(
  attempt: A,
  turn: TurnId,
  name: string | null,
  date: number,
): A {
  const editedAt = Math.max(date, (attempt.bookmarks.find((each) => each.turn === turn)?.editedAt ?? 0) + 1);
  const others = attempt.bookmarks.filter((each) => each.turn !== turn);
  return {
    ...attempt,
    bookmarks: [...others, { turn, name: name?.trim().slice(0, LONGEST_NAME) ?? null, editedAt }],
  };
}

export const hasBookmarks = ({ bookmarks }: Attempt): boolean => bookmarks.some(({ name }) => name !== null);

/** Those that stand, each with the number of moves that lead to it. A name may be empty. */
export function bookmarksOf({ bookmarks, turns }: Attempt): { turn: TurnId; name: string; moves: number }[] {
  if (bookmarks.length === 0) return [];
  const movesTo = [0];
  for (const [index, { parent }] of turns.entries())
    movesTo.push(movesTo[parent] + countMoves(turns, [index + 1]));
  return bookmarks
    .flatMap(({ turn, name }) => (name === null ? [] : [{ turn, name, moves: movesTo[turn] }]))
    .sort((a, b) => a.moves - b.moves);
}
