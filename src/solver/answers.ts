import { estimating, winning } from '../chances/estimate';
import { movesTo } from '../chances/moves';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import type { Answer, Option, Question } from '../engine/verdict';
import type { Solver, Solving } from './solver';

/** Enough for nearly every win and most proofs, and little enough that a hard move does not hold up the rest. */
const GLANCE = 6000;
const MEASURING_WIDTH = 160;

function* optionOf(solver: Solver, position: Position, move: Move, mode: Question['mode']): Solving<Option> {
  const after = play(position, move);
  const verdict = yield* solver.solving(after, 'fast', mode === 'glance' ? GLANCE : undefined);
  if (verdict.kind === 'unknown' && mode === 'glance') return { move };
  if (verdict.kind !== 'winnable' || mode !== 'measure') return { move, verdict: verdict.kind };
  const line = yield* solver.shorten(after, verdict.line, MEASURING_WIDTH);
  return { move, verdict: 'winnable', length: line.length + 1 };
}

/** Works on any of the game's questions. */
export function* answering(solver: Solver, question: Question): Solving<Answer> {
  const { position } = question;
  if (question.mode === 'goal')
    return { kind: 'way', way: yield* solver.seeking(position, question.goal, question.limit) };
  if (question.mode === 'chance') return { kind: 'chance', chance: yield* estimating(position) };
  if (question.mode === 'openings') {
    const ends = yield* winning(position);
    return { kind: 'openings', openings: ends.map((end) => movesTo(position, end, question.choices)) };
  }
  if (question.mode === 'forward') return { kind: 'way', way: yield* solver.winningForward(position) };
  if (!('moves' in question)) {
    if (question.mode === 'survey') return { kind: 'survey', survey: yield* solver.surveying(position) };
    return yield* solver.solving(position, question.mode);
  }
  const options: Option[] = [];
  for (const move of question.moves) {
    options.push(yield* optionOf(solver, position, move, question.mode));
    yield;
  }
  return { kind: 'options', options };
}
