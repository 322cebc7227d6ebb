import type { Card } from '../engine/card';
import { FIRST_CELL, FIRST_HOME } from '../engine/pile';
import { MOST_CELLS } from '../engine/rules';
import { NONE, ON_CELL, ON_HOME, ON_PARENT, ON_SPACE, stepOf } from './key';
import { isRetired, type Policy, readyCard } from './sweep';
import type { Weights } from './weights';
import type { Workspace } from './workspace';

const MOST_OPTIONS = 128;
const FIRST_KING = 48;

/**
 * Lists the steps open on a workspace, each with the score that it would lead to, without making any.
 * Nothing here is negated with a bare minus: a negative zero would make V8 do every sum in floating point.
 */
export class Options {
  readonly steps = new Int32Array(MOST_OPTIONS);
  readonly scores = new Int32Array(MOST_OPTIONS);
  count = 0;
  score = 0;
  private freeCells = 0;
  private spaces = 0;
  private keepsRuns = false;
  private lastMoved: Card = NONE;
  /** How many of the four cards wanted next at home lie in each column. */
  private readonly wanted = new Uint8Array(FIRST_CELL);
  /** The price of filling one more cell, by how many are free, and of one more column likewise. */
  private readonly cellPrice: Int32Array;
  private readonly spacePrice: Int32Array;

  constructor(
    private readonly workspace: Workspace,
    private readonly weights: Weights,
    private readonly policy: Policy,
    /** Leaves out, where there is room to spare, the many steps that split a run. */
    private readonly isHasty = false,
  ) {
    this.cellPrice = new Int32Array(MOST_CELLS + 2).fill(weights.cell1);
    this.cellPrice.set([0, weights.cell4, weights.cell3, weights.cell2]);
    this.spacePrice = new Int32Array(FIRST_CELL + 2)
      .fill(weights.space2 >> 1)
      .fill(weights.space2, 2, 3)
      .fill(weights.space1, 1, 2);
  }

  /** Scores the workspace itself, and counts its room. */
  private measure(): void {
    const { workspace, weights, wanted } = this;
    const { top, stacks, home, pile } = workspace;
    let score = workspace.cardsLeft * weights.cardLeft;
    let spaces = 0;
    let free = workspace.cellsEnd - FIRST_CELL;
    for (let column = 0; column < workspace.columns; column++) {
      wanted[column] = 0;
      if (top[column] === NONE) score -= this.spacePrice[++spaces];
      else score += stacks.cost(top[column]);
    }
    for (let cell = FIRST_CELL; cell < workspace.cellsEnd; cell++) {
      if (top[cell] !== NONE) score += this.cellPrice[free--] + this.rankPrice(top[cell]);
    }
    for (let suit = 0; suit < 4; suit++) {
      const card = home[suit] * 4 + suit;
      if (card >= NONE || pile[card] >= FIRST_CELL) continue;
      wanted[pile[card]]++;
      score += (stacks.height(top[pile[card]]) - stacks.height(card)) * weights.overWanted;
    }
    this.spaces = spaces;
    this.freeCells = free;
    this.score = score;
  }

  /** Moving `lastMoved` again is left out: the position before offered that in one step. */
  list(lastMoved: Card): void {
    const { workspace } = this;
    const { top } = workspace;
    this.measure();
    this.count = 0;
    this.lastMoved = lastMoved;
    const { onlyKingsFill } = workspace;
    const limit = (this.freeCells + 1) << (onlyKingsFill ? 0 : this.spaces);
    this.keepsRuns = this.isHasty && this.spaces > 0 && this.freeCells > 0 && !onlyKingsFill;
    for (let column = 0; column < workspace.columns; column++) {
      const exposed = top[column];
      if (exposed === NONE) continue;
      this.offerChild(workspace.children[2 * exposed], exposed, limit);
      this.offerChild(workspace.children[2 * exposed + 1], exposed, limit);
      if (this.freeCells + this.spaces > 0) this.offerToSpares(exposed, onlyKingsFill ? limit : limit >> 1);
    }
    for (let cell = FIRST_CELL; cell < workspace.cellsEnd && this.spaces > 0; cell++) {
      if (top[cell] !== NONE) this.offer(top[cell], 1, ON_SPACE, NONE);
    }
    if (this.policy !== 'eager') this.offerFoundations();
  }

  /** The exposed card to a cell, and each part of its run to an empty column. */
  private offerToSpares(exposed: Card, limit: number): void {
    const { stacks, under } = this.workspace;
    const run = stacks.run(exposed);
    if (this.keepsRuns && run > 1 && run <= limit) {
      let head = exposed;
      for (let left = run; left > 1; left--) head = under[head];
      if (under[head] !== NONE) this.offer(head, run, ON_SPACE, NONE);
      return;
    }
    const lifted = this.score + this.priceOfLifting(exposed, 1);
    if (this.freeCells > 0) this.add(exposed, ON_CELL, lifted + this.priceOfCell(exposed));
    if (this.spaces === 0) return;
    const longest = Math.min(run, limit, stacks.height(exposed) - 1);
    if (longest === 0) return;
    this.add(exposed, ON_SPACE, lifted + this.priceOfLanding(exposed, 1, ON_SPACE, NONE));
    for (let length = 2, head = under[exposed]; length <= longest; length++, head = under[head]) {
      this.offer(head, length, ON_SPACE, NONE);
    }
  }

  private offerFoundations(): void {
    for (let suit = 0; suit < 4; suit++) {
      const ready = readyCard(this.workspace, suit);
      if (ready !== NONE) this.offer(ready, 1, ON_HOME, NONE);
      const last = (this.workspace.home[suit] - 1) * 4 + suit;
      if (last < 0 || !this.mayComeBack(last)) continue;
      if (this.freeCells > 0) this.offer(last, 1, ON_CELL, NONE);
      if (this.spaces > 0) this.offer(last, 1, ON_SPACE, NONE);
    }
  }

  private mayComeBack(card: Card): boolean {
    const { home, buildsBySuit } = this.workspace;
    return (
      this.policy === 'complete' &&
      !buildsBySuit &&
      home[card & 3] === (card >> 2) + 1 &&
      !isRetired(home, card)
    );
  }

  private offerChild(card: Card, parent: Card, limit: number): void {
    if (card === NONE) return;
    const { pile, top, stacks } = this.workspace;
    const from = pile[card];
    let length = 1;
    if (from < FIRST_CELL) {
      length += stacks.height(top[from]) - stacks.height(card);
      const run = stacks.run(top[from]);
      if (length > run || length > limit || (this.keepsRuns && length < run)) return;
    } else if (from >= FIRST_HOME && !this.mayComeBack(card)) return;
    this.offer(card, length, this.workspace.parents[2 * card] === parent ? ON_PARENT : ON_PARENT + 1, parent);
  }

  private offer(card: Card, length: number, code: number, parent: Card): void {
    this.add(
      card,
      code,
      this.score + this.priceOfLifting(card, length) + this.priceOfLanding(card, length, code, parent),
    );
  }

  private add(card: Card, code: number, score: number): void {
    if (card === this.lastMoved || (code === ON_SPACE && card < FIRST_KING && this.workspace.onlyKingsFill))
      return;
    this.steps[this.count] = stepOf(card, code);
    this.scores[this.count++] = score;
  }

  private priceOfLifting(card: Card, length: number): number {
    const { weights } = this;
    const { pile, top, under, stacks, home } = this.workspace;
    const from = pile[card];
    if (from >= FIRST_HOME) return weights.cardLeft;
    if (from >= FIRST_CELL) return 0 - this.cellPrice[this.freeCells + 1] - this.rankPrice(card);
    const below = under[card];
    const change =
      stacks.cost(below) - stacks.cost(top[from]) - length * this.wanted[from] * weights.overWanted;
    if (below === NONE) return change - this.spacePrice[this.spaces + 1];
    if (home[below & 3] === below >> 2) return change - weights.freesWanted;
    return stacks.run(card) > 1 ? change + weights.partRun : change - this.promiseOf(below);
  }

  private priceOfLanding(card: Card, length: number, code: number, parent: Card): number {
    if (code === ON_HOME) return 0 - this.weights.cardLeft;
    if (code === ON_CELL) return this.priceOfCell(card);
    const price = this.workspace.stacks.priceOfRun(card, length, parent);
    if (parent === NONE) return price + this.spacePrice[this.spaces];
    return price + length * this.wanted[this.workspace.pile[parent]] * this.weights.overWanted;
  }

  private priceOfCell(card: Card): number {
    const isLastRoom = this.freeCells + this.spaces === 1;
    return this.cellPrice[this.freeCells] + this.rankPrice(card) + (isLastRoom ? this.weights.tight : 0);
  }

  /** What a card offers the next move, once it is uncovered. */
  private promiseOf(card: Card): number {
    const { weights } = this;
    const { pile, top, parents, children } = this.workspace;
    let promise = 0;
    for (let side = 2 * card; side < 2 * card + 2; side++) {
      const child = children[side];
      const parent = parents[side];
      if (child !== NONE && top[pile[child]] === child)
        promise += pile[child] < FIRST_CELL ? weights.cardFits : weights.cellFits;
      if (parent !== NONE && pile[parent] < FIRST_CELL && top[pile[parent]] === parent)
        promise += weights.hasParent;
    }
    return promise;
  }

  private rankPrice(card: Card): number {
    return ((card >> 2) * this.weights.cellRank) >> 3;
  }
}
