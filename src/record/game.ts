import { deal } from '../engine/deal';
import { type History, historyOf, positionAt, withTurn } from '../engine/history';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import { rulesOf } from '../engine/rules';
import { BadInput } from '../formats/bad-input';
import { makeBoard, parseBoard } from '../formats/board';
import { makeMoves, replay } from '../formats/notation';
import type { Attempt, Place, Venue } from './attempt';
import type { Table } from './table';
import { isNumbered, namedRules } from './table';
import { lineTo, type Maker, sprout, THE_DEAL, type Turn, type TurnId, turnOf } from './turn-tree';

/** An attempt with its cards laid out. `history` is the line of its place, replayed. */
export interface Game extends Attempt {
  readonly history: History;
}

export interface Dealt {
  readonly id: string;
  readonly date: number;
  readonly table: Table;
  readonly start: Position;
  /** Turns that come with the table, from a link or a paste. They make it practice. */
  readonly given?: readonly (readonly Move[])[];
}

export function newGame({ id, date, table, start, given = [] }: Dealt): Game {
  const history = historyOf(start, given);
  const words = makeMoves(start, given.flat());
  return {
    id,
    table,
    rules: namedRules(start.rules),
    ...(isNumbered(table) ? {} : { board: makeBoard(start) }),
    turns: given.map(({ length }, parent) => ({
      parent,
      moves: words.splice(0, length).join('+'),
      at: 0,
      by: 'link',
    })),
    place: { tip: given.length, cursor: given.length, acts: given.length, newTurns: given.length },
    bookmarks: [],
    elapsed: 0,
    startedAt: null,
    savedAt: date,
    help: [],
    isPractice: table.kind === 'board' || given.length > 0,
    isGuided: false,
    isDismissed: false,
    isSuperseded: false,
    result: null,
    history,
  };
}

export const startOf = ({ table, rules, board = '' }: Venue): Position =>
  isNumbered(table) ? deal(table.deal, rulesOf(rules)) : parseBoard(board, rules);

/** Plays one stored turn. `step` is the number of its first move, for the fault. */
export function replayTurn(position: Position, turn: Turn, step: number): History['turns'][number] {
  const { moves, after, fault } = replay(position, turn.moves.split('+'));
  if (fault) throw new BadInput({ ...fault, step: step + moves.length });
  return { moves, after };
}

/** Lays an attempt out by replaying it, so an illegal table cannot be loaded. */
export function gameOf(attempt: Attempt): Game {
  const start = startOf(attempt);
  let position = start;
  let step = 1;
  const turns = lineTo(attempt.turns, attempt.place.tip).map((id) => {
    const played = replayTurn(position, turnOf(attempt.turns, id), step);
    position = played.after;
    step = step + played.moves.length;
    return played;
  });
  return { ...attempt, history: { start, turns, cursor: attempt.place.cursor } };
}

/** Whether `later` has the very same value as `earlier` in every field but these. */
export const differsOnlyIn = (
  fields: readonly (keyof Game)[],
  earlier: Game | undefined,
  later: Game,
): boolean =>
  (Object.keys(later) as (keyof Game)[]).every(
    (field) => fields.includes(field) || earlier?.[field] === later[field],
  );

/** The turn that ends at the position on the table. */
export function lastTurnOf({ turns, place, history }: Game): TurnId {
  let id = place.tip;
  for (let undone = history.turns.length - place.cursor; undone > 0; undone--) id = turnOf(turns, id).parent;
  return id;
}

/** Plays legal moves as one turn. What could have been redone stays in the tree as a branch. */
export function playTurn(game: Game, moves: readonly Move[], by: Maker): Game {
  const { tree, id } = sprout(game.turns, {
    parent: lastTurnOf(game),
    moves: makeMoves(positionAt(game.history), moves).join('+'),
    at: Math.floor(game.elapsed / 100),
    by,
  });
  const place = afterAct(game.place, id, game.place.cursor + 1, tree !== game.turns);
  return { ...game, turns: tree, place, history: withTurn(game.history, moves) };
}

/** Every act is counted, which is how a merge tells the later of two places. */
const afterAct = ({ acts, newTurns }: Place, tip: TurnId, cursor: number, isNewTurn = false): Place => ({
  tip,
  cursor,
  acts: acts + 1,
  newTurns: newTurns + Number(isNewTurn),
});

/** Moves along the line. The turns after `cursor` stay, to be redone. */
export const atCursor = (game: Game, cursor: number): Game => ({
  ...game,
  place: afterAct(game.place, game.place.tip, cursor),
  history: { ...game.history, cursor },
});

/** Goes to any turn of the tree. Where it lies on the present line, the rest of that can be redone. */
export function atTurn(game: Game, turn: TurnId): Game {
  const { length: cursor } = lineTo(game.turns, turn);
  if (turn === THE_DEAL || lineTo(game.turns, game.place.tip).includes(turn)) return atCursor(game, cursor);
  return gameOf({ ...game, place: afterAct(game.place, turn, cursor) });
}

/** The attempt on the line that has its result, wherever the player wandered afterwards. */
export function atResult(attempt: Attempt): Attempt {
  const { turns, place, result } = attempt;
  if (!result || result.turn === THE_DEAL || lineTo(turns, place.tip).includes(result.turn)) return attempt;
  return { ...attempt, place: { ...place, tip: result.turn, cursor: lineTo(turns, result.turn).length } };
}

/** The id of an attempt that follows another on the same cards. It is made without chance, and stays short. */
export function idAfter(id: string, date: number): string {
  const [first, count] = id.split('~');
  return `${first}~${(Number(count) || 0) + 1}~${Math.floor(date).toString(36)}`;
}
