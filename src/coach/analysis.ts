// What the solver's answers say of a whole game. A step is a position, and a move has the number of the step before it.
import { isSameChoice } from '../engine/choices';
import type { Position } from '../engine/position';
import type { Question } from '../engine/verdict';
import { firstQuestion } from './asking';
import { chanceQuestion, chancesAlong } from './chance';
import { factOf, type Knowledge, lineOf, verdictOf } from './knowledge';
import type { Line } from './line';
import { optionsQuestion, type Safety, safetyOf } from './options';
import { divideOf } from './outlook';

const COSTLIEST = 3;
/** Two short searches from one position often differ by a move, so that is no cost worth marking. */
const LEAST_COST = 2;

/** A game to analyse: its own line, and where its side lines end. */
export interface MainLine extends Line {
  readonly sideEnds: readonly Position[];
}

export type KeyMove =
  | { readonly kind: 'fatal' | 'only'; readonly step: number }
  | { readonly kind: 'costly'; readonly step: number; readonly cost: number };

export interface Analysis {
  /** The last step proved winnable, or -1, and the first proved lost, or one past the end. */
  readonly won: number;
  readonly lost: number;
  /** For each step, where it is known. */
  readonly chances: readonly (number | undefined)[];
  /** For each step before `lost`, where it is known. */
  readonly safety: readonly (Safety | undefined)[];
  readonly toWin: readonly (number | undefined)[];
  /** In the order played. */
  readonly keyMoves: readonly KeyMove[];
  /** What is to be asked next. Without one, the analysis is complete. */
  readonly question?: Question;
}

function movesToWin(knowledge: Knowledge, positions: readonly Position[]): (number | undefined)[] {
  const toWin = positions
    .map((position) => factOf(knowledge, position))
    .map((fact) => (fact.isFinal ? lineOf(fact)?.length : undefined));
  // The player's own move may be the best that is known.
  for (let step = toWin.length - 2; step >= 0; step--) {
    const own = toWin[step];
    const next = toWin[step + 1];
    if (own !== undefined && next !== undefined) toWin[step] = Math.min(own, next + 1);
  }
  return toWin;
}

/** By how much a move lengthened the shortest win known. */
export const costAt = (toWin: Analysis['toWin'], step: number): number =>
  (toWin[step + 1] ?? Number.NaN) + 1 - (toWin[step] ?? Number.NaN) || 0;

export function analyse(knowledge: Knowledge, { positions, moves, sideEnds }: MainLine): Analysis {
  const { won, lost, question } = divideOf(knowledge, positions);
  const alive = positions.slice(0, lost);
  const safety = alive.map((position) => safetyOf(factOf(knowledge, position).options));
  const toWin = movesToWin(knowledge, alive);
  const isOnly = (step: number) => {
    const { wins, moves: open, isSure } = safety[step] ?? {};
    const winner =
      isSure &&
      wins === 1 &&
      open !== 1 &&
      factOf(knowledge, alive[step]).options?.find(({ verdict }) => verdict === 'winnable');
    return winner && isSameChoice(alive[step], winner.move, moves[step]);
  };
  const steps = [...moves.keys()].slice(0, lost);
  const keyMoves: KeyMove[] = [
    ...steps.filter(isOnly).map((step) => ({ kind: 'only', step }) as const),
    ...steps
      .map((step) => ({ kind: 'costly', step, cost: costAt(toWin, step) }) as const)
      .filter(({ step, cost }) => cost >= LEAST_COST && !isOnly(step))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, COSTLIEST),
    ...(won >= 0 && lost === won + 1 && won < moves.length ? [{ kind: 'fatal', step: won } as const] : []),
  ];
  return {
    won,
    lost,
    chances: chancesAlong(knowledge, positions, lost),
    safety,
    toWin,
    keyMoves: keyMoves.sort((a, b) => a.step - b.step),
    question:
      question ??
      firstQuestion(alive, (position) => chanceQuestion(knowledge, position)) ??
      firstQuestion(alive, (position) =>
        factOf(knowledge, position).options ? undefined : optionsQuestion(knowledge, position, 'glance'),
      ) ??
      firstQuestion(sideEnds, (position) =>
        verdictOf(knowledge, position) ? undefined : { position, mode: 'fast' },
      ) ??
      firstQuestion(alive.slice(0, won + 1), (position) =>
        factOf(knowledge, position).isFinal ? undefined : { position, mode: 'short' },
      ) ??
      firstQuestion(alive, (position) => optionsQuestion(knowledge, position, 'settle')),
  };
}
