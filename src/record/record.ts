import { BadInput, orBadInput } from '../formats/bad-input';
import { type Attempt, HELPS } from './attempt';
import { type Game, gameOf } from './game';
import { isSameAttempt, merge } from './merge';
import { countTurns, FORMAT_VERSION, type GameRecord } from './record-schema';
import type { Table } from './table';
import { isNumbered, viaOf } from './table';
import { linesOf, MAKERS, THE_DEAL, type Turn, type TurnId, type TurnTree, turnOf } from './turn-tree';

/** Writes an attempt down. Equal attempts give equal records, so records can be compared as text. */
export function recordOf(attempt: Attempt): GameRecord {
  const { id, table, rules, board, turns: tree, place, result } = attempt;
  const [main, ...branches] = linesOf(tree, place.tip);
  const written = [main, ...branches].flat();
  const numbers = [THE_DEAL];
  for (const [index, turn] of written.entries()) numbers[turn] = index + 1;
  const textOf = (line: readonly TurnId[]) => line.map((turn) => turnOf(tree, turn).moves).join(' ');
  const clock = written.map((turn) => turnOf(tree, turn).at);
  return {
    version: FORMAT_VERSION,
    kind: 'game',
    id,
    table: inOrder(table),
    rules,
    ...(board !== undefined && { board }),
    turns: textOf(main),
    cursor: place.cursor,
    branches: branches.map((line) => ({ from: numbers[turnOf(tree, line[0]).parent], turns: textOf(line) })),
    clock: clock.slice(0, clock.findLastIndex((at) => at !== null) + 1),
    makers: written
      .map((turn) => turnOf(tree, turn).by[0])
      .join('')
      .replace(/(?<!p)p+$/, ''),
    acts: place.acts,
    newTurns: place.newTurns,
    bookmarks: attempt.bookmarks
      .map(({ turn, name, editedAt }) => ({ turn: numbers[turn], name, editedAt }))
      .sort((a, b) => a.turn - b.turn),
    elapsed: attempt.elapsed,
    startedAt: attempt.startedAt,
    savedAt: attempt.savedAt,
    help: [...attempt.help],
    isPractice: attempt.isPractice,
    ...(attempt.isGuided && { isGuided: true }),
    ...(attempt.isDismissed && { isDismissed: true }),
    ...(attempt.isSuperseded && { isSuperseded: true }),
    ...(attempt.rival && { rival: attempt.rival }),
    ...(attempt.ghosts && { ghosts: attempt.ghosts }),
    ...(attempt.rung && { rung: attempt.rung }),
    result: result && {
      outcome: result.outcome,
      at: result.at,
      time: result.time,
      moves: result.moves,
      isClean: result.isClean,
    },
    ending: result && { turn: numbers[result.turn], help: [...result.help], solverMoves: result.solverMoves },
  };
}

/** Records are compared as text, so a table's fields always stand in the schema's order. */
function inOrder(table: Table): Table {
  if (table.kind === 'evening') return { kind: table.kind, deal: table.deal, date: table.date };
  if (viaOf(table) && (table.kind === 'classic' || table.kind === 'easy'))
    return { kind: table.kind, deal: table.deal, via: table.via };
  return table.kind === 'variant'
    ? { kind: table.kind, deal: table.deal, game: table.game, cells: table.cells }
    : table;
}

export function attemptOf(record: GameRecord): Attempt {
  const { id, table, rules, board, cursor, acts, newTurns, bookmarks, result, ending } = record;
  return {
    id,
    table,
    rules,
    ...(!isNumbered(table) && { board }),
    turns: treeOf(record),
    place: { tip: countTurns(record.turns), cursor, acts, newTurns },
    bookmarks,
    elapsed: record.elapsed,
    startedAt: record.startedAt,
    savedAt: record.savedAt,
    help: HELPS.filter((help) => record.help.includes(help)),
    isPractice: record.isPractice,
    isGuided: record.isGuided ?? false,
    isDismissed: record.isDismissed ?? false,
    isSuperseded: record.isSuperseded ?? false,
    ...(record.rival && { rival: record.rival }),
    ...(record.ghosts && { ghosts: record.ghosts }),
    ...(record.rung && { rung: record.rung }),
    result: result && ending && { ...result, ...ending },
  };
}

function treeOf({ turns, branches, clock, makers }: GameRecord): TurnTree {
  const tree: Turn[] = [];
  for (const line of [{ from: THE_DEAL, turns }, ...branches]) {
    let parent = line.from;
    for (const moves of line.turns.split(' ').filter(Boolean)) {
      const letter = makers[tree.length];
      const by = MAKERS.find((maker) => maker[0] === letter) ?? 'player';
      parent = tree.push({ parent, moves, at: clock[tree.length] ?? null, by });
    }
  }
  return tree;
}

/**
 * `merge` for records. It gives `known` itself where `copy` adds nothing, and nothing where the two are not
 * of one attempt.
 */
export function mergeRecords(known: GameRecord, copy: GameRecord): GameRecord | undefined {
  if (JSON.stringify(known) === JSON.stringify(copy)) return known;
  const a = attemptOf(known);
  const b = attemptOf(copy);
  if (!isSameAttempt(a, b)) return undefined;
  const merged = recordOf(merge(a, b));
  return JSON.stringify(merged) === JSON.stringify(recordOf(a)) ? known : merged;
}

/** The game in a record, unless its moves do not replay. */
export function gameIn(record: GameRecord): Game | undefined {
  const game = orBadInput(() => gameOf(attemptOf(record)));
  return game instanceof BadInput ? undefined : game;
}
