// A search of an easier game, in which it does not matter which of its two parents a card lies on.
// Whatever is lost there is lost for real, and it has far fewer positions. See docs/solver.md.
import type { Card } from '../engine/card';
import type { Position } from '../engine/position';
import { bytes, bytesOf, words } from './arrays';
import { codeAt, NONE, ON_CELL, ON_DEALT, ON_HOME, ON_PARENT, ON_SPACE, setCode } from './key';
import { isRetired } from './sweep';
import type { Tree } from './tree';
import type { Progress } from './walk';
import { key, mayFillSpace, next, over, setUp } from './workspace';

/** Twins share a rank and a colour. Pair 2 holds the black twos, so a pair's parents are `(pair + 2) ^ 1`. */
const PAIR = bytesOf(
  Array.from({ length: NONE }, (_, card) => 2 * ((card >> 2) + 1) + ((card ^ (card >> 1)) & 1)),
);
const codes = bytes(NONE + 1);
/** For each pair: how many of it could take a card, less the cards that lie on it. */
const space = words(30);

const parentsOf = (card: Card): number => (PAIR[card] + 2) ^ 1;

/** A card in a column stays covered while the card dealt on it has not moved. */
const isUncovered = (card: Card): boolean => codes[card] >= ON_SPACE && codes[over[card]] !== ON_DEALT;

const canLift = (card: Card): boolean =>
  codes[card] === ON_CELL || (card < NONE && isUncovered(card) && space[PAIR[card]] > 0);

export class Lenient {
  private node = 0;
  private budget = 0;
  private cells = 0;
  private columns = 0;

  constructor(private readonly tree: Tree) {}

  begin(position: Position, budget: number): void {
    this.budget = budget;
    this.cells = position.rules.cells;
    this.columns = position.rules.columns;
    this.tree.clear(budget + 256);
    setUp(position);
    for (let card = 0; card < NONE; card++) {
      if (codeAt(key, card) === ON_PARENT + 1) setCode(key, card, ON_PARENT);
    }
    this.node = 0;
    this.tree.add(key, this.tree.vacancyFor(key), 0);
  }

  run(nodes: number): Progress {
    const { tree } = this;
    for (let left = nodes; left > 0; left--) {
      if (this.node === tree.size) return 'exhausted';
      if (tree.size > this.budget) return 'spent';
      tree.copyKey(++this.node, key);
      if (this.expand()) return 'won';
    }
    return 'going';
  }

  private expand(): boolean {
    let cells = this.cells;
    let spaces = this.columns;
    let dealt = 0;
    space.fill(0);
    for (let suit = 0; suit < 4; suit++) next[suit] = suit;
    for (let card = 0; card < NONE; card++) codes[card] = codeAt(key, card);
    for (let card = 0; card < NONE; card++) {
      const code = codes[card];
      if (isUncovered(card)) space[PAIR[card]]++;
      if (code === ON_HOME) next[card & 3] += 4;
      else if (code === ON_CELL) cells--;
      else if (code === ON_SPACE) spaces--;
      else if (code === ON_PARENT) space[parentsOf(card)]--;
      else dealt++;
    }
    if (dealt === 0) return true;
    for (let suit = 0; suit < 4; suit++) {
      if (next[suit] >= NONE || !canLift(next[suit]) || !isRetired(next[suit])) continue;
      this.reach(next[suit], ON_HOME);
      return false;
    }
    for (let card = 0; card < NONE; card++) {
      const code = codes[card];
      if (code === ON_HOME ? next[card & 3] !== card + 4 || isRetired(card) : !canLift(card)) continue;
      if (next[card & 3] === card) this.reach(card, ON_HOME);
      if (cells > 0 && code !== ON_CELL) this.reach(card, ON_CELL);
      if (spaces > 0 && code !== ON_SPACE && mayFillSpace(card)) this.reach(card, ON_SPACE);
      if (space[parentsOf(card)] > 0 && code !== ON_PARENT) this.reach(card, ON_PARENT);
    }
    return false;
  }

  private reach(card: Card, code: number): void {
    setCode(key, card, code);
    const vacancy = this.tree.vacancyFor(key);
    if (vacancy >= 0) this.tree.add(key, vacancy, 0);
    setCode(key, card, codes[card]);
  }
}
