import { DECK } from '../engine/card';
import { FIRST_CELL, isHome } from '../engine/pile';
import { type Position, pileOf } from '../engine/position';
import type { Survey } from '../engine/verdict';
import { codeAt, KEY_WORDS, NONE, setCode } from './key';
import { key, next, rules, setUp, top, under } from './workspace';

/** Takes note of each position that a proof shows on the workspace. A proof shadows every real line, so it misses nothing. */
export class Surveyor {
  private readonly start: Int32Array;
  /** A key, in which each card that has moved has some bit set. */
  private readonly moved = new Int32Array(KEY_WORDS);
  private readonly reach = [0, 0, 0, 0];
  private hasSpace = false;
  private hasFreeCell = false;

  constructor(private readonly position: Position) {
    setUp(position);
    this.start = key.slice();
  }

  observe(): void {
    const { moved, reach } = this;
    for (let word = 0; word < KEY_WORDS; word++) moved[word] |= key[word] ^ this.start[word];
    for (let suit = 0; suit < 4; suit++) reach[suit] = Math.max(reach[suit], next[suit] >> 2);
    let free = 0;
    for (let cell = FIRST_CELL; cell < rules.cellsEnd; cell++) if (top[cell] === NONE) free++;
    this.hasFreeCell ||= free > 0;
    for (let column = 0; column < rules.columns; column++) {
      this.hasSpace ||= top[column] === NONE;
      // A proof leaves out the moves to a cell that it would undo at once.
      for (let card = top[column], left = free; card !== NONE && left > 0; card = under[card], left--)
        setCode(moved, card, 1);
    }
  }

  get survey(): Survey {
    const { reach, hasSpace, hasFreeCell } = this;
    const frozen = DECK.filter(
      (card) => codeAt(this.moved, card) === 0 && !isHome(pileOf(this.position, card)),
    );
    return { frozen, reach, hasSpace, hasFreeCell };
  }
}
