import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { FIRST_CELL, FIRST_HOME, type Pile } from '../engine/pile';
import type { Position } from '../engine/position';
import {
  BY_COLOUR,
  BY_SUIT,
  CARDS_PER_WORD,
  cardOfStep,
  codeAt,
  codeOfStep,
  KEY_WORDS,
  NONE,
  ON_CELL,
  ON_DEALT,
  ON_HOME,
  ON_PARENT,
  ON_SPACE,
  PLACE_OF_BIT,
  setCode,
} from './key';
import { Stacks } from './stacks';
import type { Weights } from './weights';

/** The one position that a search works on, changed in place. */
export class Workspace {
  readonly key = new Int32Array(KEY_WORDS);
  /** The exposed card of each column and cell. The foundations' entries stay NONE. */
  readonly top = new Uint8Array(FIRST_HOME + 4);
  /** How many cards of each suit are home. */
  readonly home = new Uint8Array(4);
  readonly pile = new Uint8Array(NONE + 1);
  readonly under = new Uint8Array(NONE + 1);
  readonly over = new Uint8Array(NONE + 1);
  readonly stacks: Stacks;
  parents = BY_COLOUR.parents;
  children = BY_COLOUR.children;
  buildsBySuit = false;
  onlyKingsFill = false;
  columns = 0;
  /** One past the last cell. */
  cellsEnd = FIRST_HOME;
  /** While this is set, each move is added to it. */
  record: Move[] | undefined = undefined;
  private readonly changed = new Uint8Array(NONE);
  private readonly dealtOn = new Uint8Array(NONE);

  constructor(weights: Weights) {
    this.stacks = new Stacks(weights);
  }

  get cardsLeft(): number {
    return 52 - this.home[0] - this.home[1] - this.home[2] - this.home[3];
  }

  /** Takes the position that a search starts from, with its piles in their true places. */
  begin({ piles, rules }: Position): void {
    const kin = rules.buildsBySuit ? BY_SUIT : BY_COLOUR;
    this.parents = kin.parents;
    this.children = kin.children;
    this.buildsBySuit = rules.buildsBySuit;
    this.onlyKingsFill = rules.onlyKingsFill;
    this.columns = rules.columns;
    this.cellsEnd = FIRST_CELL + rules.cells;
    this.top.fill(NONE);
    this.over.fill(NONE);
    this.key.fill(0);
    for (let pile = 0; pile < piles.length; pile++) {
      if (pile >= FIRST_HOME) this.home[pile - FIRST_HOME] = 0;
      for (const card of piles[pile]) {
        this.dealtOn[card] = pile < FIRST_CELL ? this.top[pile] : NONE;
        this.put(card, pile);
      }
    }
  }

  /** Becomes the position of another key, restacking only what differs. Piles may change places. */
  become(target: Int32Array): void {
    const { key, top, over, changed } = this;
    let count = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      for (let bits = key[word] ^ target[word]; bits !== 0; ) {
        const place = PLACE_OF_BIT[31 - Math.clz32(bits)];
        bits &= ~(7 << (3 * place));
        changed[count] = word * CARDS_PER_WORD + place;
        this.detach(changed[count++]);
      }
      key[word] = target[word];
    }
    for (let index = 0; index < count; index++) {
      const card = changed[index];
      const code = codeAt(key, card);
      if (code === ON_DEALT) over[this.dealtOn[card]] = card;
      else if (code >= ON_PARENT) over[this.parents[2 * card + code - ON_PARENT]] = card;
      else this.put(card, this.pileFor(card, code));
    }
    for (let column = 0; column < this.columns; column++) {
      let below = top[column];
      if (below === NONE) continue;
      for (let card = over[below]; card !== NONE; below = card, card = over[card]) {
        this.pile[card] = column;
        this.under[card] = below;
        this.stacks.stack(card, below, codeAt(key, card) !== ON_DEALT);
      }
      top[column] = below;
    }
  }

  /** Makes a step, into the first free cell or empty column where it needs one. */
  take(step: number): void {
    this.move(cardOfStep(step), this.pileFor(cardOfStep(step), codeOfStep(step)));
  }

  /** Moves a card with all that lie on it, and checks nothing. */
  move(card: Card, to: Pile): void {
    this.record?.push({ card, from: this.pile[card], to });
    this.detach(card);
    for (let each = card; each !== NONE; each = this.over[each]) this.put(each, to);
  }

  private pileFor(card: Card, code: number): Pile {
    if (code === ON_HOME) return FIRST_HOME + (card & 3);
    if (code >= ON_PARENT) return this.pile[this.parents[2 * card + code - ON_PARENT]];
    let pile = code === ON_CELL ? FIRST_CELL : 0;
    while (this.top[pile] !== NONE) pile++;
    return pile;
  }

  /** Takes a card off its pile. The cards on it stay linked to it. */
  private detach(card: Card): void {
    const { top, stacks } = this;
    const from = this.pile[card];
    if (from >= FIRST_HOME) this.home[card & 3]--;
    else if (from >= FIRST_CELL) top[from] = NONE;
    else {
      this.over[this.under[card]] = NONE;
      if (stacks.height(card) <= stacks.height(top[from])) top[from] = this.under[card];
    }
  }

  private put(card: Card, to: Pile): void {
    let code = ON_HOME;
    this.pile[card] = to;
    if (to >= FIRST_HOME) this.home[card & 3]++;
    else {
      code = to < FIRST_CELL ? this.stackOn(card, this.top[to]) : ON_CELL;
      this.top[to] = card;
    }
    setCode(this.key, card, code);
  }

  private stackOn(card: Card, below: Card): number {
    let code = ON_DEALT;
    if (below === NONE) code = ON_SPACE;
    else if (below === this.parents[2 * card]) code = ON_PARENT;
    else if (below === this.parents[2 * card + 1]) code = ON_PARENT + 1;
    this.under[card] = below;
    this.over[below] = card;
    this.stacks.stack(card, below, code === ON_PARENT || code === ON_PARENT + 1);
    return code;
  }
}
