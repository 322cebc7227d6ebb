import { type Move, playAll, wins } from '../engine/move';
import { isHome } from '../engine/pile';
import type { Position } from '../engine/position';
import type { PuzzleGoal } from '../engine/puzzle-goal';
import type { Effort, Survey, Verdict, Way } from '../engine/verdict';
import { Beam, DEEPEST } from './beam';
import { Frontier } from './frontier';
import { linesToGoal } from './goal-search';
import { Lenient } from './lenient';
import { MOST_OPTIONS } from './options';
import { canProve, FORWARD_ONLY, type Search, type Stage, searchOf, stagesFor, WHOLE_PROOF } from './stages';
import { Surveyor } from './survey';
import { Tree } from './tree';
import type { Progress } from './walk';
import { WEIGHTS } from './weights';

/** The most positions that a proof may hold in the browser. They take about 85 MB. */
export const BROWSER_BUDGET = 1_200_000;
/** Changing this or the weights changes par. */
const BEAM_WIDTH = 2048;
const SLICE = 8192;
const WIDEST_BEAM = 131_072;
/** Every job of `--shorter` fills this, where only a rare proof fills a larger budget. */
const MOST_IN_A_BEAM = 4_194_302;

/** A search that can be left between slices. */
export type Solving<T> = Generator<void, T>;

function* inSlices(search: { run(nodes: number): Progress }): Solving<Progress> {
  for (;;) {
    const progress = search.run(SLICE);
    if (progress !== 'going') return progress;
    yield;
  }
}

function finished<T>(solving: Solving<T>): T {
  for (;;) {
    const { done, value } = solving.next();
    if (done) return value;
  }
}

/** Holds the memory that searches reuse. An answer depends only on the position, the mode and the budget. */
export class Solver {
  private readonly tree = new Tree();
  private readonly frontier = new Frontier();
  private readonly searches = new Map<Stage, Search>();
  private readonly beams = (['eager', 'careful', 'complete'] as const).map(
    (policy) => new Beam(this.tree, WEIGHTS.short, policy),
  );

  constructor(readonly budget: number) {}

  solve(position: Position, mode: Effort): Verdict {
    return finished(this.solving(position, mode));
  }

  /** One at a time, in all solvers: starting another abandons this one. */
  *solving(position: Position, mode: Effort, budget = this.budget): Solving<Verdict> {
    const verdict = yield* this.judge(position, mode, budget);
    if (verdict.kind !== 'winnable') return verdict;
    let { line } = verdict;
    if (mode !== 'fast') line = yield* this.shorten(position, line);
    if (mode === 'shorter') line = yield* this.shortenFurther(position, line);
    if (!wins(position, line)) throw new Error('The solver found a line that the rules refuse.');
    return { kind: 'winnable', line };
  }

  /** Sees all that can happen from a lost position, unless that is beyond the budget. */
  *surveying(position: Position): Solving<Survey | null> {
    const surveyor = new Surveyor(position);
    const search = this.searchFor(WHOLE_PROOF);
    search.begin(position, this.budget);
    const run = (nodes: number) => {
      let progress: Progress = 'going';
      for (let left = nodes; left > 0 && progress === 'going'; left--) {
        surveyor.observe();
        progress = search.run(1);
      }
      return progress;
    };
    return (yield* inSlices({ run })) === 'exhausted' ? surveyor.survey : null;
  }

  /** A win in which no card comes back from home. */
  *winningForward(position: Position): Solving<Way> {
    const search = this.searchFor(FORWARD_ONLY);
    search.begin(position, this.budget);
    const progress = yield* inSlices(search);
    if (progress === 'won' && !(search instanceof Lenient)) return search.line(position);
    return progress === 'exhausted' ? null : 'unknown';
  }

  /** Whether it is proved that no win does without a take-back. */
  needsTakeBack(position: Position): boolean {
    return finished(this.winningForward(position)) === null;
  }

  /** A shortest line that meets a puzzle's goal in time, and leaves a table that can be won. */
  *seeking(position: Position, goal: PuzzleGoal, limit: number): Solving<Way> {
    const lines = yield* linesToGoal(this.tree, position, goal, limit, this.budget - MOST_OPTIONS);
    let isSure = !!lines;
    for (const line of lines ?? []) {
      const { kind } = yield* this.solving(playAll(position, line), 'fast');
      if (kind === 'winnable') return line;
      isSure &&= kind === 'lost';
    }
    return isSure ? null : 'unknown';
  }

  private *judge(position: Position, mode: Effort, budget: number): Solving<Verdict> {
    let promising: Move | undefined;
    for (const stage of stagesFor(position.rules, mode)) {
      const search = this.searchFor(stage);
      search.begin(
        position,
        Math.min(stage.budget, stage.search === 'beam' ? Math.ceil(budget / DEEPEST) : budget),
      );
      const progress = yield* inSlices(search);
      if (progress === 'exhausted' && canProve(stage)) return { kind: 'lost', positions: this.tree.size };
      if (search instanceof Lenient) continue;
      if (progress === 'won') return { kind: 'winnable', line: search.line(position) };
      if (canProve(stage)) promising = search.line(position).at(0);
    }
    return { kind: 'unknown', promising };
  }

  private searchFor(stage: Stage): Search {
    const search =
      this.searches.get(stage) ?? searchOf(stage, WEIGHTS[stage.weights], this.tree, this.frontier);
    this.searches.set(stage, search);
    return search;
  }

  /** A beam need look no deeper than would beat the best line so far. */
  private *shortenFurther(position: Position, known: readonly Move[]): Solving<readonly Move[]> {
    const [beam] = this.beams;
    const depth = known.filter(({ to }) => !isHome(to)).length - 1;
    if (depth < 1) return known;
    const nodes = Math.min(this.budget, MOST_IN_A_BEAM);
    beam.begin(position, Math.min(WIDEST_BEAM, Math.floor(nodes / (depth + 1))), depth);
    const line = (yield* inSlices(beam)) === 'won' ? beam.line(position) : known;
    return line.length < known.length ? line : known;
  }

  *shorten(position: Position, known: readonly Move[], width = BEAM_WIDTH): Solving<readonly Move[]> {
    for (const [index, beam] of this.beams.entries()) {
      // In the later beams, a move home that is not safe takes up a depth too.
      const depth = known.filter(({ to }) => index > 0 || !isHome(to)).length;
      beam.begin(position, width, depth);
      if ((yield* inSlices(beam)) !== 'won') continue;
      const line = beam.line(position);
      return line.length <= known.length ? line : known;
    }
    return known;
  }
}
