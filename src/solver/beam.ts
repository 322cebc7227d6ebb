import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import { Frontier } from './frontier';
import { MOST_OPTIONS, scores, steps } from './options';
import type { Policy } from './sweep';
import { edgeOf, type Tree } from './tree';
import { type Progress, Walk } from './walk';
import type { Weights } from './weights';
import { cardsLeft } from './workspace';

/** No short win needs this many moves besides those that go home. */
export const DEEPEST = 90;
const EDGES_PER_NODE = 40;

/**
 * Goes one move deeper at a time, and keeps only the best positions of each depth. Every card goes home
 * exactly once, so those moves are free, and the first win that it meets is the shortest in the beam.
 */
export class Beam {
  private readonly walk: Walk;
  private current = new Frontier();
  private next = new Frontier();
  private width = 0;
  private kept = 0;
  private depthsLeft = 0;

  constructor(tree: Tree, weights: Weights, policy: Policy) {
    this.walk = new Walk(tree, weights, policy);
  }

  begin(position: Position, width: number, depth = DEEPEST): void {
    this.depthsLeft = Math.min(depth, DEEPEST);
    this.width = this.kept = width;
    this.walk.begin(position, width * this.depthsLeft + 1);
    this.next.clear(width * EDGES_PER_NODE + MOST_OPTIONS);
  }

  run(nodes: number): Progress {
    const { walk } = this;
    for (let left = nodes; left > 0; left--) {
      if (cardsLeft() === 0) return 'won';
      const count = walk.listOptions();
      if (this.next.hasRoomFor(count)) {
        for (let index = 0; index < count; index++)
          this.next.push(edgeOf(walk.node, steps[index]), scores[index]);
      }
      if (this.kept < this.width && this.advance()) continue;
      if (this.depthsLeft-- === 0) return 'spent';
      [this.current, this.next, this.kept] = [this.next, this.current, 0];
      this.next.clear(this.width * EDGES_PER_NODE + MOST_OPTIONS);
      // The beam forgets most positions, so running dry proves nothing.
      if (!this.advance()) return 'spent';
    }
    return 'going';
  }

  line(start: Position): Move[] {
    return this.walk.lineTo(this.walk.node, start);
  }

  private advance(): boolean {
    for (let edge = this.current.pop(); edge !== 0; edge = this.current.pop()) {
      if (!this.walk.follow(edge)) continue;
      this.kept++;
      return true;
    }
    return false;
  }
}
