import { isSameChoice } from '../engine/choices';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import { carryOut, intentsOf } from './intent';
import { factOf, type Knowledge, lineOf, withFact, withLine } from './knowledge';
import { planLine } from './plan';

/** Gives a position's line its plan, once the line is fit for a hint. */
export function withPlan(knowledge: Knowledge, position: Position): Knowledge {
  const fact = factOf(knowledge, position);
  const line = lineOf(fact);
  if (!line?.length || !fact.isFinal || fact.plan !== undefined) return knowledge;
  const planned = planLine(position, line);
  return planned
    ? withLine(knowledge, position, planned.line, true, planned.plans)
    : withFact(knowledge, position, { plan: null });
}

/** A player who makes the hinted move into another empty cell or column keeps the line and its goal. */
export function withDetour(knowledge: Knowledge, position: Position, move: Move): Knowledge {
  const fact = factOf(knowledge, position);
  const line = lineOf(fact);
  if (!line || !fact.plan || line[0].to === move.to || !isSameChoice(position, line[0], move))
    return knowledge;
  const { goal, moves } = fact.plan;
  const after = play(position, move);
  const rest = carryOut(after, intentsOf(position, line).slice(1))?.moves;
  const plans = moves.slice(1).map((_, done) => ({ goal, moves: rest?.slice(done, moves.length - 1) ?? [] }));
  return rest ? withLine(knowledge, after, rest, true, plans) : knowledge;
}
