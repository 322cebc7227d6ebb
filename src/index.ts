// The package's main export. It stays small, since every release has to keep it.
import { deal as dealNumber, LAST_DEAL } from './engine/deal';
import * as engine from './engine/move';
import { type Position as Cards, isWon as isAllHome } from './engine/position';
import { BadInput, orBadInput } from './formats/bad-input';
import * as boards from './formats/board';
import { parseDealNumber } from './formats/deal-number';
import { makeMove, makeMoves, replay } from './formats/notation';
import { chosenRules, parseGame } from './formats/rules';
import { BROWSER_BUDGET, Solver } from './solver/solver';
import { MOST_NODES } from './solver/tree';
import { explainFault, explainRefusal } from './words/faults';

declare const opaque: unique symbol;

/** Where every card lies, and by what rules. It never changes, and only these functions can read it. */
export interface Position {
  readonly [opaque]: true;
}

export interface RulesOptions {
  readonly game?: 'freecell' | 'bakers' | 'eight-off' | 'seahaven' | 'forecell';
  /** From 0 to 8 in `freecell` and `bakers`. The other games have their own number. */
  readonly cells?: number;
}

export interface SolveOptions {
  /** Looks for a short win, which takes longer. */
  readonly short?: boolean;
  /** The most positions that a proof may hold: 1,200,000 unless told, and at most 8,388,606. */
  readonly budget?: number;
}

export interface Answer {
  /** `lost` is a proof, and `unknown` means that the budget ran out. */
  readonly verdict: 'winnable' | 'lost' | 'unknown';
  /** A win, in notation. Empty for the other verdicts. */
  readonly moves: string[];
}

const sealed = (cards: Cards): Position => cards as unknown as Position;

function opened(position: Position): Cards {
  if (!('piles' in Object(position))) throw new Error('A position comes from deal, parseBoard or play.');
  return position as unknown as Cards;
}

function checkType(name: string, value: unknown, type: 'number' | 'object' | 'string'): void {
  if (typeof value !== type || value === null)
    throw new Error(`The argument “${name}” must be of type ${type}.`);
}

function explained<T>(read: () => T): T {
  const result = orBadInput(read);
  if (result instanceof BadInput) throw new Error(explainFault(result.fault));
  return result;
}

function choiceOf(options: RulesOptions): RulesOptions {
  checkType('options', options, 'object');
  return { game: options.game === undefined ? undefined : parseGame(options.game), cells: options.cells };
}

/** Microsoft's deal of that number, from 1 to 8,589,934,591. */
export function deal(number: number, options: RulesOptions = {}): Position {
  checkType('number', number, 'number');
  // As text, 1.234 would pass for a number with a thousands mark.
  if (!Number.isInteger(number))
    throw new Error(explainFault({ kind: 'not-a-number', text: String(number), highest: LAST_DEAL }));
  return explained(() => sealed(dealNumber(parseDealNumber(String(number)), chosenRules(choiceOf(options)))));
}

/** Throws if the text is not one whole board. The options overrule its `Game:` and `Cells:` lines. */
export function parseBoard(text: string, options: RulesOptions = {}): Position {
  checkType('text', text, 'string');
  return explained(() => sealed(boards.parseBoard(text, choiceOf(options))));
}

export function makeBoard(position: Position): string {
  return boards.makeBoard(opened(position));
}

/** In notation, with one for each empty cell and each empty column that a card can go to. */
export function legalMoves(position: Position): string[] {
  return engine.legalMoves(opened(position)).map((move) => makeMove(opened(position), move));
}

/** The position after a move in notation. Throws if the move is illegal. */
export function play(position: Position, move: string): Position {
  checkType('move', move, 'string');
  const { after, fault } = replay(opened(position), [move]);
  if (fault)
    throw new Error(
      fault.kind === 'illegal-move' ? `${move}: ${explainRefusal(fault.refusal)}` : explainFault(fault),
    );
  return sealed(after);
}

export function isWon(position: Position): boolean {
  return isAllHome(opened(position));
}

/** Its memory is dear to set up, so one solver serves for as long as the budget stays the same. */
let solver: Solver | undefined;

/** Runs to its end on the calling thread. The same question always gets the same answer. */
export function solve(
  position: Position,
  { short = false, budget = BROWSER_BUDGET }: SolveOptions = {},
): Answer {
  if (!(budget >= 1)) throw new Error('The budget must be at least 1.');
  const nodes = Math.min(Math.floor(budget), MOST_NODES - 1);
  if (solver?.budget !== nodes) solver = new Solver(nodes);
  const verdict = solver.solve(opened(position), short ? 'short' : 'fast');
  return {
    verdict: verdict.kind,
    moves: verdict.kind === 'winnable' ? makeMoves(opened(position), verdict.line) : [],
  };
}
