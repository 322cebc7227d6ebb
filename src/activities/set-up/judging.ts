// The verdict on a complete position, and its solution in steps that can be copied into another program.

import { type History, historyOf } from '../../engine/history';
import { safeMoves } from '../../engine/homing';
import { type Move, moveOf, play, playAll, takesBack } from '../../engine/move';
import { isHome } from '../../engine/pile';
import { type Position, pileOf, positionKey } from '../../engine/position';
import type { Answer, Question } from '../../engine/verdict';
import { seriesOf } from '../../record/table';
import { dealNumberOf } from '../../tables/deal-number';
import type { TableRequest } from '../../tables/request';
import { withFoundations } from './draft';
import type { Judging, SetUp } from './set-up';

type Own = SetUp<Judging>;

export function judging(setUp: Omit<SetUp, 'stage'>): Own {
  const cards = withFoundations(setUp.cards);
  return {
    ...setUp,
    cards,
    stage: { name: 'judging', deal: dealNumberOf(cards), step: null, solverFailure: null },
  };
}

export function questionFor({ cards, stage: { verdict, forward } }: Own): Question | undefined {
  if (!verdict) return { position: cards, mode: 'short' };
  const needsForward = verdict.kind === 'winnable' && takesBack(verdict.line) && forward === undefined;
  return needsForward ? { position: cards, mode: 'forward' } : undefined;
}

export function withAnswer(setUp: Own, question: Question, answer: Answer): Own {
  const wanted = questionFor(setUp);
  if (wanted?.mode !== question.mode || positionKey(question.position) !== positionKey(setUp.cards))
    return setUp;
  const stage = { ...setUp.stage, solverFailure: null };
  if (answer.kind === 'way') return { ...setUp, stage: { ...stage, forward: answer.way } };
  const isVerdict = answer.kind === 'winnable' || answer.kind === 'lost' || answer.kind === 'unknown';
  return isVerdict ? { ...setUp, stage: { ...stage, verdict: answer } } : setUp;
}

export interface Solution {
  /** Each turn is one move by hand, and then the cards that another program may send home by itself. */
  readonly steps: History;
  /** Whether it is `proved` that every win takes a card back, or only that `this` one does. */
  readonly takeBack?: 'proved' | 'this';
}

/** Safe cards go home as soon as they can, as they do by themselves in most programs. No win needs them afterwards. */
export function withSafeCardsHome(start: Position, line: readonly Move[]): Move[][] {
  const first = safeMoves(start);
  const turns = first.length > 0 ? [first] : [];
  let position = playAll(start, first);
  for (const { card, to } of line) {
    if (isHome(pileOf(position, card))) continue;
    const move = moveOf(position, card, to);
    const turn = [move, ...safeMoves(play(position, move))];
    turns.push(turn);
    position = playAll(position, turn);
  }
  return turns;
}

function workOut({ cards, stage: { verdict, forward } }: Own): Solution | undefined {
  if (verdict?.kind !== 'winnable') return undefined;
  const line = takesBack(verdict.line) ? forward : verdict.line;
  if (line === undefined) return undefined;
  if (line !== null && line !== 'unknown') return { steps: historyOf(cards, withSafeCardsHome(cards, line)) };
  const turns = verdict.line.map((move) => [move]);
  return { steps: historyOf(cards, turns), takeBack: line === null ? 'proved' : 'this' };
}

/** Kept by the verdict, so that each step's position stays one object. */
const solutions = new WeakMap<object, Solution>();

export function solutionOf(setUp: Own): Solution | undefined {
  const { verdict } = setUp.stage;
  const solution = verdict && (solutions.get(verdict) ?? workOut(setUp));
  if (verdict && solution) solutions.set(verdict, solution);
  return solution;
}

/** The solution as far as the player has stepped, while it is being stepped through. */
export function stepsOf(setUp: Own): History | undefined {
  const { step } = setUp.stage;
  const steps = solutionOf(setUp)?.steps;
  return steps && step !== null ? { ...steps, cursor: Math.min(step, steps.turns.length) } : undefined;
}

/** A numbered deal counts as that table. One that is lost could only count as a loss, so it is practice. */
export function requestToPlay({ cards, stage: { deal, verdict } }: Own): TableRequest {
  return {
    use: verdict?.kind === 'lost' ? 'practice' : 'link',
    table: deal
      ? { by: 'number', ...seriesOf(cards.rules), deal }
      : { by: 'board', kind: 'board', start: cards },
    moves: [],
  };
}
