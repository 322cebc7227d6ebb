import { type Attempt, type Bookmark, HELPS, progressOf, type Score } from './attempt';
import { least } from './least';
import { eveningOf, isNumbered } from './table';
import { graft, pathTo, type TurnId, type TurnTree } from './turn-tree';

/** Only copies of one attempt can be merged. An id that names two tables is a damaged record. */
export const isSameAttempt = (a: Attempt, b: Attempt): boolean => {
  const identity = ({ id, table, rules, board, rung }: Attempt) =>
    [
      id,
      table.kind,
      isNumbered(table) && table.deal,
      eveningOf(table),
      rules.game,
      rules.cells,
      board,
      rung?.run,
      rung?.number,
    ].join();
  return identity(a) === identity(b);
};

/**
 * A win stands over a loss, and then the earlier. On the Ladder the earlier always stands, so that another device can
 * neither save a run nor end it. The rest only makes the order total.
 */
export const scoreOrder = (
  { outcome, at, moves, time, isClean, solverMoves }: Score,
  isRung: boolean,
): number[] => [
  Number(outcome === 'lost' && !isRung),
  at,
  Number(outcome === 'lost'),
  moves,
  time,
  Number(isClean),
  -solverMoves,
];

/**
 * All that two copies of an attempt know. It is commutative, associative and idempotent, so copies may meet
 * in any order and any number of times: two tabs, a reload, an import, the journal and the database.
 */
export function merge(a: Attempt, other: Attempt): Attempt {
  const { tree, ids } = graft(a.turns, other.turns);
  const b = renumbered(other, tree, ids);
  const path = (id: TurnId) => pathTo(tree, id);
  const either = <T>(own: T | null, theirs: T | null, keysOf: (value: T) => (number | string)[]) =>
    own !== null && theirs !== null ? least(own, theirs, keysOf) : (own ?? theirs);
  const rival = either(a.rival ?? null, b.rival ?? null, (each) => [JSON.stringify(each)]);
  const ghosts = either(a.ghosts ?? null, b.ghosts ?? null, (each) => [JSON.stringify(each)]);
  // Never by the date: an idle copy is saved later than one that was played on.
  const ahead = least(a, b, ({ place, isSuperseded, elapsed }) => [
    ...progressOf(place),
    -place.cursor,
    path(place.tip),
    -Number(isSuperseded),
    -elapsed,
  ]);
  return {
    ...b,
    place: ahead.place,
    isSuperseded: ahead.isSuperseded,
    // The clock of a copy that was left behind has counted time in which nobody played it.
    elapsed: ahead.elapsed,
    result: either(a.result, b.result, (result) => [
      ...scoreOrder(result, !!a.rung),
      path(result.turn),
      result.help.join(),
    ]),
    bookmarks: latestEdits([...a.bookmarks, ...b.bookmarks]),
    startedAt: either(a.startedAt, b.startedAt, (date) => [date]),
    savedAt: Math.max(a.savedAt, b.savedAt),
    help: HELPS.filter((help) => a.help.includes(help) || b.help.includes(help)),
    isPractice: a.isPractice || b.isPractice,
    isGuided: a.isGuided && b.isGuided,
    isDismissed: a.isDismissed || b.isDismissed,
    ...(rival && { rival }),
    ...(ghosts && { ghosts }),
  };
}

/** The attempt in another tree, where `ids` gives the new id of each of its turns. */
export const renumbered = (attempt: Attempt, turns: TurnTree, ids: readonly TurnId[]): Attempt => ({
  ...attempt,
  turns,
  place: { ...attempt.place, tip: ids[attempt.place.tip] },
  result: attempt.result && { ...attempt.result, turn: ids[attempt.result.turn] },
  bookmarks: latestEdits(attempt.bookmarks.map((bookmark) => ({ ...bookmark, turn: ids[bookmark.turn] }))),
});

function latestEdits(bookmarks: readonly Bookmark[]): Bookmark[] {
  const keysOf = ({ editedAt, name }: Bookmark) => [-editedAt, Number(name === null), name ?? ''];
  const byTurn = new Map<TurnId, Bookmark>();
  for (const each of bookmarks) byTurn.set(each.turn, least(byTurn.get(each.turn) ?? each, each, keysOf));
  return [...byTurn.values()];
}
