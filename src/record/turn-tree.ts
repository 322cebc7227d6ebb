import { least } from './least';

/** 0 is the deal, and `n` is the `n`th turn of a tree. It means nothing in another tree. */
export type TurnId = number;
export const THE_DEAL: TurnId = 0;

/** Where two copies differ on who made a turn at one moment, the first of these stands. */
export const MAKERS = ['solver', 'link', 'player'] as const;
export type Maker = (typeof MAKERS)[number];

/** One step of Undo. Two turns are the same when their paths from the deal are. */
export interface Turn {
  readonly parent: TurnId;
  /** In notation, parted by `+`. Text, so that trees merge without being replayed. */
  readonly moves: string;
  /** The game's clock when it was first made, in tenths of a second. Version 1 did not keep it. */
  readonly at: number | null;
  readonly by: Maker;
}

/** Every turn that was ever made in an attempt, each after its parent. It only grows. */
export type TurnTree = readonly Turn[];

export const turnOf = (tree: TurnTree, id: TurnId): Turn => tree[id - 1];

/** The turns from the deal to this one. */
export function lineTo(tree: TurnTree, id: TurnId): TurnId[] {
  const line: TurnId[] = [];
  for (let at = id; at !== THE_DEAL; at = turnOf(tree, at).parent) line.push(at);
  return line.reverse();
}

/** Names a turn in any tree. */
export const pathTo = (tree: TurnTree, id: TurnId): string =>
  lineTo(tree, id)
    .map((each) => turnOf(tree, each).moves)
    .join(' ');

const firstMade = (a: Turn, b: Turn): Turn =>
  least(a, b, ({ at, by }) => [at ?? Number.MAX_VALUE, MAKERS.indexOf(by)]);

/** The union of two trees. The turns of `tree` keep their ids, and `ids` gives the new id of each of `other`'s. */
export function graft(tree: TurnTree, other: TurnTree): { tree: TurnTree; ids: readonly TurnId[] } {
  const keyOf = ({ parent, moves }: Turn) => `${parent} ${moves}`;
  const union = [...tree];
  const known = new Map(tree.map((turn, index) => [keyOf(turn), index + 1]));
  const ids = [THE_DEAL];
  for (const own of other) {
    const turn = { ...own, parent: ids[own.parent] };
    const id = known.get(keyOf(turn)) ?? union.push(turn);
    union[id - 1] = firstMade(turnOf(union, id), turn);
    known.set(keyOf(turn), id);
    ids.push(id);
  }
  return { tree: union, ids };
}

/** Adds a turn, unless it has been made before. */
export function sprout(tree: TurnTree, turn: Turn): { tree: TurnTree; id: TurnId } {
  // Every turn stands after its parent, which is most often the last.
  const later = tree.slice(turn.parent);
  const index = later.findIndex(({ parent, moves }) => parent === turn.parent && moves === turn.moves);
  return index < 0 ? { tree: tree.concat(turn), id: tree.length + 1 } : { tree, id: turn.parent + index + 1 };
}

/**
 * Every turn once, in unbroken lines: first the line to `tip`, then the branches. The order depends on
 * the turns alone, and not on how the tree was built, so equal trees are written alike.
 */
export function linesOf(tree: TurnTree, tip: TurnId): TurnId[][] {
  const main = lineTo(tree, tip);
  const onMain = new Set(main);
  const children = Array.from({ length: tree.length + 1 }, (): TurnId[] => []);
  for (const [index, { parent }] of tree.entries())
    if (!onMain.has(index + 1)) children[parent].push(index + 1);
  for (const ids of children) ids.sort((a, b) => (turnOf(tree, a).moves < turnOf(tree, b).moves ? -1 : 1));
  return [main, ...linesOff(main, children)];
}

/** Every line beside the main one. Each goes on by its turns' first `children`, which this uses up. */
export function linesOff(main: readonly TurnId[], children: TurnId[][]): TurnId[][] {
  const lines: TurnId[][] = [];
  const forks = [THE_DEAL, ...main];
  for (const fork of forks) {
    for (const first of children[fork]) {
      const line: TurnId[] = [];
      for (let id: TurnId | undefined = first; id; id = children[id].shift()) line.push(id);
      lines.push(line);
      for (const id of line) forks.push(id);
    }
  }
  return lines;
}

/** Adds each of a link's moves as a turn of its own, and gives the last. */
export function addMoves(tree: Turn[], from: TurnId, moves: readonly string[]): TurnId {
  return moves.reduce((parent, move) => tree.push({ parent, moves: move, at: 0, by: 'link' }), from);
}
