import { factOf, type Knowledge } from '../coach/knowledge';
import { optionsQuestion } from '../coach/options';
import { rewindStep } from '../coach/outlook';
import { positionAt } from '../engine/history';
import { isDecided, type Position } from '../engine/position';
import type { Question } from '../engine/verdict';
import { gradeOf } from '../tables/grades';
import { lostPositionOf, rewoundMove } from './explaining';
import { askedOf, isCovered, type Review, wantsHint } from './mode';
import { shownVerdict } from './review';
import { questionInPuzzle } from './sitting';
import { knowledgeOf, positionOf, type State } from './state';

/** A review, a puzzle or a Rewind goes on waiting for a solver that would not start. All else waits until the player asks again. */
export const awaitsSolver = (state: State): boolean =>
  state.solverFailure === 'silent' && (isCovered(state) || askedOf(state) === 'rewind');

/** What the solver should be working on now, if anything. */
export function questionOf(state: State): Question | undefined {
  if (state.solverFailure && !awaitsSolver(state)) return undefined;
  const knowledge = knowledgeOf(state);
  const lost = lostPositionOf(state);
  if (lost && factOf(knowledge, lost).survey === undefined) return { position: lost, mode: 'survey' };
  if (state.mode.kind === 'puzzling') return questionInPuzzle(state.mode.sitting);
  return state.mode.kind === 'reviewing' ? questionInReview(state.mode.review) : questionInPlay(state);
}

/** A graded table tells its par before the first move. */
export const showsPar = ({ game }: State): boolean =>
  game.turns.length === 0 && !game.isGuided && !!gradeOf(game.table);

const shortLine = (knowledge: Knowledge, position: Position): Question | undefined =>
  factOf(knowledge, position).isFinal ? undefined : { position, mode: 'short' };

/** The step on the table comes first. While the game plays itself, nobody has time to read the lengths. */
function questionInReview(review: Review): Question | undefined {
  const { knowledge, analysis, isPlaying } = review;
  const position = positionAt(review.steps);
  const verdict = shownVerdict(review);
  if (!verdict) return { position, mode: 'fast' };
  if (verdict === 'lost') return analysis.question;
  return (
    optionsQuestion(knowledge, position, isPlaying ? 'glance' : 'measure') ??
    (verdict === 'winnable' && !isPlaying ? shortLine(knowledge, position) : undefined) ??
    analysis.question
  );
}

function questionInPlay(state: State): Question | undefined {
  const { knowledge, game } = state;
  const position = positionOf(state);
  const hint = wantsHint(state) && shortLine(knowledge, position);
  if (hint) return hint;
  if (!factOf(knowledge, position).verdict) return { position, mode: 'fast' };
  const step = askedOf(state) === 'rewind' && rewindStep(knowledge, game.history);
  if (step && 'position' in step) return step;
  if (rewoundMove(state)) return optionsQuestion(knowledge, position, 'measure');
  const needsPar =
    (isDecided(position) || showsPar(state)) && factOf(knowledge, game.history.start).par === undefined;
  return needsPar ? { position: game.history.start, mode: 'short' } : undefined;
}
