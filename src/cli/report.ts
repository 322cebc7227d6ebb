import { deal } from '../engine/deal';
import type { CellCount, Position } from '../engine/position';
import { counted } from '../engine/refusal';
import type { Mode, Verdict } from '../engine/verdict';
import { makeMoves } from '../formats/notation';
import { Solver } from '../solver/solver';
import { MOST_NODES } from '../solver/tree';

export interface Style {
  readonly mode: Mode;
  readonly isJson: boolean;
}

/** A stretch of a range, solved in one go. */
export interface Batch extends Style {
  readonly first: number;
  readonly last: number;
  readonly cells?: CellCount;
}

export interface Report {
  readonly text: string;
  readonly isAllWon: boolean;
}

export const largestSolver = (): Solver => new Solver(MOST_NODES - 1);

/** One line, which `verify` can read back. */
export function lineOf(position: Position, verdict: Verdict, isJson: boolean, number?: number): string {
  const moves = verdict.kind === 'winnable' ? makeMoves(position, verdict.line) : [];
  if (isJson) return `${JSON.stringify({ deal: number, verdict: verdict.kind, moves })}\n`;
  const name = number === undefined ? 'The board' : `Deal ${number}`;
  if (verdict.kind === 'winnable')
    return `${name} is winnable in ${counted(moves.length, 'move')}: ${moves.join(' ')}\n`;
  if (verdict.kind === 'unknown') return `${name} is unknown: the search ran out of room.\n`;
  return `${name} is lost: no win lies among its ${counted(verdict.positions, 'position')}.\n`;
}

export function solveBatch(solver: Solver, { first, last, cells, mode, isJson }: Batch): Report {
  let [text, isAllWon] = ['', true];
  for (let number = first; number <= last; number++) {
    const position = deal(number, cells);
    const verdict = solver.solve(position, mode);
    isAllWon &&= verdict.kind === 'winnable';
    text += lineOf(position, verdict, isJson, number);
  }
  return { text, isAllWon };
}
