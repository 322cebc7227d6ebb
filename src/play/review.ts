import { analyse } from '../coach/analysis';
import { verdictOf, withAnswer } from '../coach/knowledge';
import { optionFor, optionsAt } from '../coach/options';
import { movesMade, positionAt } from '../engine/history';
import { positionKey } from '../engine/position';
import type { Answer, Option, Question, Verdict } from '../engine/verdict';
import { makeMoves } from '../formats/notation';
import { hasBookmarks } from '../record/bookmarks';
import type { Game } from '../record/game';
import { type Branch, moveTreeOf, sideEndsOf } from '../record/move-tree';
import { pathTo } from '../record/turn-tree';
import { sameTable } from '../tables/request';
import { withHelpOnCards } from './coach-help';
import { askFor, type Command } from './command';
import { PLAYING, type Review, staysPaused } from './mode';
import { type Outcome, outcome, type State } from './state';

export function reviewAt(game: Game, step: number, isPlaying = false): Review {
  const tree = moveTreeOf(game);
  const { start } = game.history;
  const mainLine = {
    positions: [start, ...tree.main.map(({ after }) => after)],
    moves: tree.main.flatMap(({ moves }) => moves),
    sideEnds: sideEndsOf(tree),
  };
  const heights = tree.main.map(({ moves: [{ to }], after }) => after.piles[to].length);
  return {
    game,
    tree,
    mainLine,
    tallest: [...start.piles.map(({ length }) => length), ...heights].reduce((a, b) => Math.max(a, b)),
    triedLines: [],
    branch: null,
    steps: { start, turns: tree.main, cursor: Math.min(step, tree.main.length) },
    isPlaying: isPlaying && tree.main.length > 0,
    preview: null,
    hand: PLAYING,
    knowledge: new Map(),
    analysis: analyse(new Map(), mainLine),
  };
}

/** A link's replay that was bookmarked before is kept as a game, and the same link opens that one. */
function keptCopyOf(state: State, linked: Game): Game | undefined {
  if (linked.startedAt !== null) return undefined;
  const lineOf = ({ turns, place, history }: Game) => positionKey(history.start) + pathTo(turns, place.tip);
  return [state.game, ...state.aside].find(
    (game) => game.startedAt === null && hasBookmarks(game) && lineOf(game) === lineOf(linked),
  );
}

/** Puts a game on the table to be looked at. */
export function openReview(state: State, asked: Game, isPlaying: boolean, step = 0): Outcome {
  const game = keptCopyOf(state, asked) ?? asked;
  // The analysis tells the outlook of a game that is still to be won.
  const told = withHelpOnCards(state, game, 'outlook');
  return outcome(
    {
      ...told,
      mode: { kind: 'reviewing', review: reviewAt(game, step, isPlaying), wasPaused: staysPaused(state) },
      sheet: null,
      request: null,
      solverFailure: null,
    },
    { type: 'scrubbed' },
  );
}

export const withReview = (state: State, review: Review): State => ({
  ...state,
  mode: { kind: 'reviewing', review, wasPaused: staysPaused(state) },
});

export function withReviewAnswer(review: Review, question: Question, answer: Answer): Review {
  const knowledge = withAnswer(review.knowledge, question, answer);
  return { ...review, knowledge, analysis: analyse(knowledge, review.mainLine) };
}

/** The last step that the line on the table shares with the game. */
export const mainStepOf = ({ branch, steps }: Review): number => branch?.fork ?? steps.cursor;

export function shownVerdict(review: Review): Verdict['kind'] | undefined {
  const { analysis, steps, knowledge, branch } = review;
  if (mainStepOf(review) >= analysis.lost) return 'lost';
  return !branch && steps.cursor <= analysis.won ? 'winnable' : verdictOf(knowledge, positionAt(steps));
}

export const shownOptions = (review: Review): Option[] =>
  optionsAt(review.knowledge, positionAt(review.steps), shownVerdict(review) === 'lost');

export const playOnFrom = ({ game, steps }: Review): Command =>
  askFor({ use: 'practice', table: sameTable(game), moves: makeMoves(steps.start, movesMade(steps)) });

/** The verdict at a side line's end. */
export const branchVerdict = (
  { analysis, knowledge }: Review,
  { fork, steps }: Branch,
): Verdict['kind'] | undefined =>
  fork >= analysis.lost ? 'lost' : verdictOf(knowledge, steps[steps.length - 1].after);

export function previewVerdict(review: Review): Verdict['kind'] | undefined {
  const { preview, steps } = review;
  return preview ? optionFor(shownOptions(review), positionAt(steps), preview)?.verdict : undefined;
}
