import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import { words } from './arrays';
import { cardOfStep, codeAt, codeOfStep, KEY_WORDS, NONE, ON_CELL, ON_HOME, ON_PARENT, setCode } from './key';
import { listOptions } from './options';
import { priceBy } from './prices';
import { type Policy, spellOut, sweep, take } from './sweep';
import { nodeOfEdge, stepOfEdge, type Tree } from './tree';
import type { Weights } from './weights';
import { become, key, rules, setUp } from './workspace';

/** How a slice of a search ended. Only `going` can be run further. */
export type Progress = 'going' | 'won' | 'exhausted' | 'spent';

const probe = words(KEY_WORDS);

/** Takes the workspace from node to node of a tree. Both kinds of search are built on it. */
export class Walk {
  /** The node that the workspace shows, or 0 after an edge that led nowhere new. */
  node = 0;
  private lastMoved: Card = NONE;

  constructor(
    readonly tree: Tree,
    private readonly weights: Weights,
    private readonly policy: Policy,
    private readonly isHasty = false,
  ) {}

  begin(position: Position, capacity: number): void {
    this.tree.clear(capacity);
    priceBy(this.weights);
    setUp(position);
    sweep(this.policy);
    this.lastMoved = NONE;
    this.node = this.tree.add(key, this.tree.vacancyFor(key), 0);
  }

  /** Goes along an edge, and says whether it led to a new position. */
  follow(edge: number): boolean {
    const { tree, policy } = this;
    const step = stepOfEdge(edge);
    const card = cardOfStep(step);
    tree.copyKey(nodeOfEdge(edge), probe);
    const isTakeBack = codeAt(probe, card) === ON_HOME;
    setCode(probe, card, codeOfStep(step));
    if (policy === 'proof' && rules.buildsBySuit && codeOfStep(step) === ON_CELL) {
      for (let each = card - 4; each >= 0 && codeAt(probe, each) === ON_PARENT; each -= 4)
        setCode(probe, each, ON_CELL);
    }
    let vacancy = tree.vacancyFor(probe);
    if (vacancy < 0) return false;
    if (nodeOfEdge(edge) === this.node) take(step);
    else become(probe);
    this.lastMoved = card;
    // A sweep would only undo a take-back.
    if (!isTakeBack && sweep(policy) > 0) {
      this.lastMoved = NONE;
      vacancy = tree.vacancyFor(key);
    }
    this.node = vacancy < 0 ? 0 : tree.add(key, vacancy, edge);
    return this.node !== 0;
  }

  listOptions(): number {
    return listOptions(this.policy, this.lastMoved, this.isHasty);
  }

  /** The moves from the start to a node. This leaves the search unable to go on. */
  lineTo(node: number, start: Position): Move[] {
    setUp(start);
    return spellOut(this.tree.pathTo(node), this.policy);
  }
}
