import { type History, positionAt } from '../engine/history';
import type { Position } from '../engine/position';
import type { Question } from '../engine/verdict';
import { factOf, type Knowledge } from './knowledge';

const COSTLIEST = 3;

const positionsOf = ({ start, turns }: History): Position[] => [start, ...turns.map(({ after }) => after)];

/** The step on the table comes first, and then the others from the start, since a line answers for all on its way. */
export function analysisQuestion(knowledge: Knowledge, history: History): Question | undefined {
  const position = [positionAt(history), ...positionsOf(history)].find(
    (each) => !factOf(knowledge, each)?.isFinal,
  );
  return position && { position, mode: 'short' };
}

export interface Analysis {
  /** For each step, the fewest moves known to win: Infinity if it is lost, and undefined if that is not known. */
  readonly toWin: readonly (number | undefined)[];
  /** The costliest moves in the order played, each by the step before it. */
  readonly costly: readonly { readonly step: number; readonly cost: number }[];
  readonly isComplete: boolean;
}

export function analyse(knowledge: Knowledge, history: History): Analysis {
  const facts = positionsOf(history).map((position) => factOf(knowledge, position));
  const toWin = facts.map((fact) => {
    const verdict = fact?.isFinal ? fact.verdict : undefined;
    return verdict?.kind === 'winnable'
      ? verdict.line.length
      : verdict?.kind === 'lost'
        ? Number.POSITIVE_INFINITY
        : undefined;
  });
  // The player's own move may be the best that is known.
  for (let step = toWin.length - 2; step >= 0; step--) {
    const [own, next] = [toWin[step], toWin[step + 1]];
    if (own !== undefined && next !== undefined) toWin[step] = Math.min(own, next + 1);
  }
  const costly = toWin
    .map((own, step) => ({ step, cost: (toWin[step + 1] ?? Number.NaN) + 1 - (own ?? Number.NaN) }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .sort((a, b) => a.step - b.step);
  return { toWin, costly, isComplete: facts.every((fact) => fact?.isFinal) };
}
