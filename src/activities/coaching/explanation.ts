import type { Knowledge } from '../../coach/knowledge';
import { factOf } from '../../coach/knowledge';
import type { Harm, Loss } from '../../coach/loss';
import { harmsOf, lossOf, tellingHarm } from '../../coach/loss';
import { optionsAt } from '../../coach/options';
import type { SolverFailure } from '../../contract/table-view';
import { isSameChoice } from '../../engine/choices';
import type { Move } from '../../engine/move';
import { play } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Question, Verdict } from '../../engine/verdict';

/** A lost position that the coach is to explain: the one on the table, or the one after `move`. */
export interface LostCase {
  readonly position: Position;
  readonly move?: Move;
}

export interface Explanation {
  readonly loss: Loss;
  readonly move?: Move;
  readonly harm?: Harm;
}

const lostPosition = ({ position, move }: LostCase): Position => (move ? play(position, move) : position);

/** The survey that an explanation is still waiting for. */
export function surveyQuestion(knowledge: Knowledge, lostCase?: LostCase): Question | undefined {
  const position = lostCase && lostPosition(lostCase);
  return position && factOf(knowledge, position).survey === undefined
    ? { position, mode: 'survey' }
    : undefined;
}

/** Undefined while the survey is under way, and where it could not be finished. */
export function explanationOf(knowledge: Knowledge, lostCase?: LostCase): Explanation | undefined {
  if (!lostCase) return undefined;
  const lost = lostPosition(lostCase);
  const { survey } = factOf(knowledge, lost);
  if (!survey) return undefined;
  const { position, move } = lostCase;
  const loss = lossOf(lost, survey);
  if (!move) return { loss };
  // Until a move is proved to lose, it may be one that wins.
  const better = optionsAt(knowledge, position).filter(
    (option) => option.verdict !== 'lost' && !isSameChoice(position, option.move, move),
  );
  const ofBetter = better.flatMap((option) => harmsOf(position, option.move, loss));
  return { loss, move, harm: tellingHarm(harmsOf(position, move, loss), ofBetter) };
}

/** Without a solver, nothing is sure. */
export const orUnknown = (
  verdict: Verdict['kind'] | undefined,
  failure: SolverFailure | null,
): Verdict['kind'] | undefined => verdict ?? (failure === 'silent' ? 'unknown' : undefined);
