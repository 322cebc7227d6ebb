import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import type { Effort, Verdict } from '../engine/verdict';
import { makeMoves } from '../formats/notation';
import { Solver } from '../solver/solver';
import { MOST_NODES } from '../solver/tree';
import { tell } from '../words/command-line';

export interface Style {
  readonly mode: Effort;
  readonly isJson: boolean;
}

/** A stretch of a range, solved in one go. */
export interface Batch extends Style {
  readonly first: number;
  readonly last: number;
  readonly rules: Rules;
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
  const name = number === undefined ? tell('the-board') : tell('the-deal', { deal: String(number) });
  if (verdict.kind === 'winnable')
    return `${tell('solved-winnable', { name, moves: moves.length, line: moves.join(' ') })}\n`;
  if (verdict.kind === 'unknown') return `${tell('solved-unknown', { name })}\n`;
  return `${tell('solved-lost', { name, positions: verdict.positions })}\n`;
}

export function solveBatch(solver: Solver, { first, last, rules, mode, isJson }: Batch): Report {
  let text = '';
  let isAllWon = true;
  for (let number = first; number <= last; number++) {
    const position = deal(number, rules);
    const verdict = solver.solve(position, mode);
    isAllWon &&= verdict.kind === 'winnable';
    text += lineOf(position, verdict, isJson, number);
  }
  return { text, isAllWon };
}
