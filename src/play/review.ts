import { type Game, helped } from '../club/game';
import { factOf, type Knowledge } from '../coach/knowledge';
import { historyOf, positionAt } from '../engine/history';
import type { Move } from '../engine/move';
import type { Question } from '../engine/verdict';
import { type Outcome, outcome, type Review, type State } from './state';
import { sheetAt } from './turns';

const MARKS = 3;

/** Puts a game on the table to be looked at. The player's own game waits untouched. */
export function openReview(state: State, game: Game, isPlaying: boolean): Outcome {
  const steps = game.history.turns.flatMap(({ moves }) => moves.map((move) => [move]));
  const history = { ...historyOf(game.history.start, steps), cursor: 0 };
  const review = { game: { ...game, history }, isPlaying: isPlaying && steps.length > 0, showsBetter: false };
  const cleared = {
    sheet: null,
    order: null,
    held: null,
    paused: false,
    wantsHint: false,
    isWatching: false,
    isRewinding: false,
  };
  // The chart tells the outlook of a game that is still to be won.
  const told = (each: Game) => (each.id === game.id && !each.result ? helped(each, 'outlook') : each);
  return outcome(
    { ...state, ...cleared, review, game: told(state.game), aside: state.aside.map(told) },
    { type: 'scrubbed' },
  );
}

/** A game that is won gets its sheet back, with the way to the next table. */
export function closeReview(state: State): Outcome {
  const sheet = sheetAt(state.game.history);
  return outcome({ ...state, review: null, sheet }, { type: 'scrubbed' }, { type: 'resumed' });
}

export function scrub(state: State, review: Review, to: number, rest: Partial<Review> = {}): Outcome {
  const { history } = review.game;
  const cursor = Math.max(0, Math.min(to, history.turns.length));
  const game = { ...review.game, history: { ...history, cursor } };
  const isPlaying = !!rest.isPlaying && cursor < history.turns.length;
  const isStep = cursor === history.cursor + 1;
  return outcome(
    { ...state, review: { game, showsBetter: !!rest.showsBetter, isPlaying } },
    isStep ? { type: 'redone', moves: history.turns[cursor - 1].moves } : { type: 'scrubbed' },
  );
}

/** At the end, Play begins again. */
export function togglePlaying(state: State, review: Review): Outcome {
  const { cursor, turns } = review.game.history;
  return scrub(state, review, !review.isPlaying && cursor === turns.length ? 0 : cursor, {
    isPlaying: !review.isPlaying,
  });
}

const positionsOf = ({ game: { history } }: Review) => [
  history.start,
  ...history.turns.map(({ after }) => after),
];

/** The step on the table comes first, and then the others from the start, since a line answers for all on its way. */
export function reviewQuestion(knowledge: Knowledge, review: Review): Question | undefined {
  const position = [positionAt(review.game.history), ...positionsOf(review)].find(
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

export function analyse(knowledge: Knowledge, review: Review): Analysis {
  const facts = positionsOf(review).map((position) => factOf(knowledge, position));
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
    .slice(0, MARKS)
    .sort((a, b) => a.step - b.step);
  return { toWin, costly, isComplete: facts.every((fact) => fact?.isFinal) };
}

export function betterMove(knowledge: Knowledge, review: Review): Move | undefined {
  const fact = review.showsBetter ? factOf(knowledge, positionAt(review.game.history)) : undefined;
  return fact?.isFinal && fact.verdict.kind === 'winnable' ? fact.verdict.line[0] : undefined;
}
