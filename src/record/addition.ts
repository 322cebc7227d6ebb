// Writing a whole record takes longer with every turn. So a long game is mostly stored as small additions to it.

import * as v from 'valibot';
import { type Attempt, progressOf } from './attempt';
import type { Contents } from './items';
import { least } from './least';
import { merge } from './merge';
import { attemptOf, recordOf } from './record';
import { Amount, Count, type GameRecord } from './record-schema';
import { MAKERS, type Turn, type TurnTree } from './turn-tree';

const AdditionSchema = v.object({
  /** The game's. */
  id: v.string(),
  /** Those that are new. Here and in `place`, a turn is named by its fingerprint. */
  turns: v.array(
    v.object({ parent: v.string(), moves: v.string(), at: v.nullable(Count), by: v.picklist(MAKERS) }),
  ),
  place: v.object({ tip: v.string(), cursor: Count, acts: Count, newTurns: Count }),
  elapsed: Amount,
  savedAt: Amount,
});

/** What an act or a tick of the clock has added to a game. It fits any copy that has the turns before it. */
export type Addition = v.InferOutput<typeof AdditionSchema>;

export const readAddition = (value: unknown): Addition | undefined =>
  v.is(AdditionSchema, value) ? value : undefined;

/** Two additions to a game have one name only if they differ in nothing but their times. */
export const nameOf = ({ place, turns }: Addition): string => `${place.acts}.${place.tip}.${turns.length}`;

const depthOf = (print: string): number => Number.parseInt(print, 10);

/** A turn's depth and a hash of its path. Copies of a game number their turns differently, but agree on this. */
function fingerprintAfter(parent: string, moves: string): string {
  let hash = 0x811c9dc5;
  for (const letter of `${parent} ${moves}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `${depthOf(parent) + 1}-${(hash >>> 0).toString(36)}`;
}

/** The fingerprint of each turn, by its id. `known` has those of the tree before it grew. */
export function fingerprintsOf(tree: TurnTree, known: readonly string[] = ['0']): string[] {
  const prints = known.slice();
  for (const { parent, moves } of tree.slice(known.length - 1))
    prints.push(fingerprintAfter(prints[parent], moves));
  return prints;
}

/** What `attempt` has beyond the first `storedTurns` turns of its tree. */
export function additionOf(attempt: Attempt, storedTurns: number, prints: readonly string[]): Addition {
  const { id, turns, place, elapsed, savedAt } = attempt;
  return {
    id,
    turns: turns.slice(storedTurns).map((turn) => ({ ...turn, parent: prints[turn.parent] })),
    place: { ...place, tip: prints[place.tip] },
    elapsed,
    savedAt,
  };
}

/** The record, merged with the copy that each of its additions describes. One that does not fit is passed over. */
export function withAdditions(record: GameRecord, additions: readonly Addition[]): GameRecord {
  const own = additions.filter(({ id }) => id === record.id).sort((a, b) => a.place.acts - b.place.acts);
  if (own.length === 0) return record;
  const known = attemptOf(record);
  const tree: Turn[] = [...known.turns];
  const ids = new Map(fingerprintsOf(tree).map((print, id) => [print, id]));
  for (const turn of own.flatMap(({ turns }) => turns)) {
    const parent = ids.get(turn.parent);
    const print = fingerprintAfter(turn.parent, turn.moves);
    if (parent !== undefined && !ids.has(print)) ids.set(print, tree.push({ ...turn, parent }));
  }
  const copies = own.flatMap(({ place, elapsed, savedAt }): Attempt[] => {
    const tip = ids.get(place.tip);
    if (tip === undefined || place.cursor > depthOf(place.tip)) return [];
    return [{ ...known, turns: tree, place: { ...place, tip }, elapsed, savedAt, isSuperseded: false }];
  });
  return recordOf(furthestOf(copies).reduce(merge, { ...known, turns: tree }));
}

export const withAllAdditions = (
  { items, unreadable }: Contents,
  additions: readonly Addition[],
): Contents => ({
  items: items.map((item) => (item.kind === 'game' ? withAdditions(item, additions) : item)),
  unreadable,
});

/** The copies share one tree, so only those that were played furthest can add anything. A merge is dear. */
function furthestOf(copies: readonly Attempt[]): Attempt[] {
  if (copies.length === 0) return [];
  const { place } = copies.reduce((a, b) => least(a, b, (copy) => progressOf(copy.place)));
  return copies.filter((copy) => copy.place.newTurns === place.newTurns && copy.place.acts === place.acts);
}
