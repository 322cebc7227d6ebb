import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import type { Frontier } from './frontier';
import { scores, steps } from './options';
import { measured } from './prices';
import type { Policy } from './sweep';
import { edgeOf, type Tree } from './tree';
import { forgetVisits, visit } from './visits';
import { type Progress, Walk } from './walk';
import type { Weights } from './weights';
import { cardsLeft } from './workspace';

/** Room for waiting edges, for each node of the budget. A search that needs more is spent. */
const EDGES_PER_NODE = 3;
const OLDEST = 4096;
const MOST_VISITS = 2048;
const FEWEST_EDGES = 1 << 18;

/** Always goes on from the best-looking position so far. It finds some win quickly, or runs dry. */
export class BestFirst {
  private readonly walk: Walk;
  private budget = 0;
  private bestNode = 0;
  private bestScore = 0;

  constructor(
    tree: Tree,
    private readonly frontier: Frontier,
    private readonly weights: Weights,
    policy: Policy,
  ) {
    this.walk = new Walk(tree, weights, policy, policy === 'eager');
  }

  begin(position: Position, budget: number): void {
    this.budget = budget;
    this.bestNode = 1;
    if (this.weights.stale > 0) forgetVisits(budget);
    this.bestScore = 1 << 29;
    this.walk.begin(position, budget + 1);
    this.frontier.clear(Math.max(FEWEST_EDGES, budget * EDGES_PER_NODE));
  }

  run(nodes: number): Progress {
    const { walk, frontier } = this;
    for (let left = nodes; left > 0; left--) {
      if (cardsLeft() === 0) {
        this.bestNode = walk.node;
        return 'won';
      }
      const count = walk.listOptions();
      const { score } = measured;
      if (score < this.bestScore && walk.node > 1) {
        this.bestNode = walk.node;
        this.bestScore = score;
      }
      if (walk.tree.size > this.budget || !frontier.hasRoomFor(count)) return 'spent';
      // Later finds pay more, so that a search lost on a plateau turns back to its early choices.
      const age = (Math.min(walk.node, OLDEST) * this.weights.age) >> 4;
      const stale = this.weights.stale > 0 ? (Math.min(visit(), MOST_VISITS) * this.weights.stale) >> 2 : 0;
      const toll = age + stale + ((walk.tree.depth(walk.node) * this.weights.step) >> 2);
      for (let index = 0; index < count; index++)
        frontier.push(edgeOf(walk.node, steps[index]), scores[index] + toll);
      let edge = frontier.pop();
      while (edge !== 0 && !walk.follow(edge)) edge = frontier.pop();
      if (edge === 0) return 'exhausted';
    }
    return 'going';
  }

  /** The way to the win, or else to the best position seen. */
  line(start: Position): Move[] {
    return this.walk.lineTo(this.bestNode, start);
  }
}
