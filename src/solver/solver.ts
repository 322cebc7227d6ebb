import { type Move, wins } from '../engine/move';
import { isHome } from '../engine/pile';
import type { Position } from '../engine/position';
import type { Effort, Verdict } from '../engine/verdict';
import { Beam } from './beam';
import { Frontier } from './frontier';
import { STAGES, searchOf } from './stages';
import { Tree } from './tree';
import type { Progress } from './walk';
import { WEIGHTS } from './weights';

/** The most positions that a proof may hold in the browser. They take about 85 MB. */
export const BROWSER_BUDGET = 1_200_000;
/** Changing this or the weights changes par. */
const BEAM_WIDTH = 2048;
const SLICE = 8192;

/** A search that can be left between slices. */
export type Solving<T> = Generator<void, T>;

function* inSlices(search: { run(nodes: number): Progress }): Solving<Progress> {
  for (;;) {
    const progress = search.run(SLICE);
    if (progress !== 'going') return progress;
    yield;
  }
}

/** Holds the memory that searches reuse. An answer depends only on the position, the mode and the budget. */
export class Solver {
  private readonly tree = new Tree();
  private readonly frontier = new Frontier();
  private readonly stages = STAGES.map((stage) => ({
    ...stage,
    search: searchOf(stage, WEIGHTS[stage.weights], this.tree, this.frontier),
  }));
  private readonly beams = (['eager', 'careful', 'complete'] as const).map(
    (policy) => new Beam(this.tree, WEIGHTS.short, policy),
  );

  constructor(private readonly budget: number) {}

  solve(position: Position, mode: Effort): Verdict {
    const solving = this.solving(position, mode);
    for (;;) {
      const { done, value } = solving.next();
      if (done) return value;
    }
  }

  /** One at a time: starting another abandons this one. */
  *solving(position: Position, mode: Effort): Solving<Verdict> {
    const verdict = yield* this.judge(position);
    if (verdict.kind !== 'winnable') return verdict;
    const line = mode === 'short' ? yield* this.shorten(position, verdict.line) : verdict.line;
    if (!wins(position, line)) throw new Error('The solver found a line that the rules refuse.');
    return { kind: 'winnable', line };
  }

  private *judge(position: Position): Solving<Verdict> {
    for (const { search, policy, budget } of this.stages) {
      search.begin(position, Math.min(budget, this.budget));
      const progress = yield* inSlices(search);
      if (progress === 'won') return { kind: 'winnable', line: search.line(position) };
      if (policy !== 'complete') continue;
      if (progress === 'exhausted') return { kind: 'lost', positions: this.tree.size };
      return { kind: 'unknown', promising: search.line(position).at(0) };
    }
    return { kind: 'unknown' };
  }

  private *shorten(position: Position, known: readonly Move[]): Solving<readonly Move[]> {
    for (const [index, beam] of this.beams.entries()) {
      // In the later beams, a move home that is not safe takes up a depth too.
      const depth = known.filter(({ to }) => index > 0 || !isHome(to)).length;
      beam.begin(position, BEAM_WIDTH, depth);
      if ((yield* inSlices(beam)) !== 'won') continue;
      const line = beam.line(position);
      return line.length <= known.length ? line : known;
    }
    return known;
  }
}
