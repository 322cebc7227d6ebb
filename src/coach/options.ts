import { choicesOf, isSameChoice } from '../engine/choices';
import { type Move, play } from '../engine/move';
import { isWon, type Position } from '../engine/position';
import type { Option, Question } from '../engine/verdict';
import { factOf, type Knowledge, lineOf } from './knowledge';

/** The next thing to ask about a position's moves, up to a depth of care. One hard move is settled at a time. */
export function optionsQuestion(
  knowledge: Knowledge,
  position: Position,
  upTo: 'glance' | 'settle' | 'measure',
): Question | undefined {
  const { options, verdict } = factOf(knowledge, position);
  if (verdict?.kind === 'lost') return undefined;
  if (!options) return { position, mode: 'glance', moves: choicesOf(position) };
  const unmeasured = options.filter(({ verdict, length }) => verdict === 'winnable' && length === undefined);
  if (upTo === 'measure' && unmeasured.length > 0)
    return { position, mode: 'measure', moves: unmeasured.map(({ move }) => move) };
  const open = upTo !== 'glance' && options.find(({ verdict }) => !verdict);
  return open ? { position, mode: 'settle', moves: [open.move] } : undefined;
}

const ORDER = ['winnable', undefined, 'unknown', 'lost'];

/** Every move from a position, with all that is known of it: wins first, and the shortest of those. */
export function optionsAt(knowledge: Knowledge, position: Position, isLost = false): Option[] {
  if (isWon(position)) return [];
  if (isLost) return choicesOf(position).map((move) => ({ move, verdict: 'lost' }));
  const fact = factOf(knowledge, position);
  const own = fact.isFinal ? lineOf(fact) : undefined;
  const withLines = (option: Option): Option => {
    const next = factOf(knowledge, play(position, option.move));
    const lengths = [
      option.length,
      own && isSameChoice(position, own[0], option.move) ? own.length : undefined,
      next.isFinal && next.verdict?.kind === 'winnable' ? next.verdict.line.length + 1 : undefined,
    ].filter((length) => length !== undefined);
    return lengths.length > 0 ? { ...option, verdict: 'winnable', length: Math.min(...lengths) } : option;
  };
  return (fact.options ?? choicesOf(position).map((move) => ({ move })))
    .map(withLines)
    .sort(
      (a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || (a.length ?? 999) - (b.length ?? 999),
    );
}

export const optionFor = (options: readonly Option[], position: Position, move: Move): Option | undefined =>
  options.find((option) => isSameChoice(position, option.move, move));

export interface Safety {
  readonly wins: number;
  readonly moves: number;
  /** No move is unknown, so the others are proved to lose. */
  readonly isSure: boolean;
}

/** Undefined until each move has its verdict. */
export function safetyOf(options?: readonly Option[]): Safety | undefined {
  if (!options || options.some(({ verdict }) => !verdict)) return undefined;
  const wins = options.filter(({ verdict }) => verdict === 'winnable').length;
  return { wins, moves: options.length, isSure: options.every(({ verdict }) => verdict !== 'unknown') };
}
