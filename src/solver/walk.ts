import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import { cardOfStep, codeOfStep, KEY_WORDS, NONE, setCode } from './key';
import { Options } from './options';
import { type Policy, spellOut, sweep } from './sweep';
import { nodeOfEdge, stepOfEdge, type Tree } from './tree';
import type { Weights } from './weights';
import { Workspace } from './workspace';

/** How a slice of a search ended. Only `going` can be run further. */
export type Progress = 'going' | 'won' | 'exhausted' | 'spent';

/** Takes the workspace from node to node of a tree. Both kinds of search are built on it. */
export class Walk {
  readonly workspace: Workspace;
  readonly options: Options;
  /** The node that the workspace shows, or 0 after an edge that led nowhere new. */
  node = 0;
  private lastMoved: Card = NONE;
  private readonly probe = new Int32Array(KEY_WORDS);

  constructor(
    readonly tree: Tree,
    weights: Weights,
    private readonly policy: Policy,
    isHasty = false,
  ) {
    this.workspace = new Workspace(weights);
    this.options = new Options(this.workspace, weights, policy, isHasty);
  }

  begin(position: Position, capacity: number): void {
    this.tree.clear(capacity);
    this.workspace.begin(position);
    sweep(this.workspace, this.policy);
    this.lastMoved = NONE;
    this.node = this.tree.add(this.workspace.key, this.tree.vacancyFor(this.workspace.key), 0);
  }

  /** Goes along an edge, and says whether it led to a new position. */
  follow(edge: number): boolean {
    const { workspace, tree, probe } = this;
    const step = stepOfEdge(edge);
    tree.copyKey(nodeOfEdge(edge), probe);
    setCode(probe, cardOfStep(step), codeOfStep(step));
    let slot = tree.vacancyFor(probe);
    if (slot < 0) return false;
    if (nodeOfEdge(edge) === this.node) workspace.take(step);
    else workspace.become(probe);
    this.lastMoved = cardOfStep(step);
    if (sweep(workspace, this.policy) > 0) {
      this.lastMoved = NONE;
      slot = tree.vacancyFor(workspace.key);
    }
    this.node = slot < 0 ? 0 : tree.add(workspace.key, slot, edge);
    return this.node !== 0;
  }

  listOptions(): Options {
    this.options.list(this.lastMoved);
    return this.options;
  }

  /** The moves from the start to a node. This leaves the search unable to go on. */
  lineTo(node: number, start: Position): Move[] {
    this.workspace.begin(start);
    return spellOut(this.workspace, this.tree.pathTo(node), this.policy);
  }
}
