// The one position that a search works on, changed in place. Its arrays belong to the module because V8 then
// compiles their addresses and lengths into the loops. So one search runs at a time, and a new one ends the last.

import type { Card } from '../engine/card';
import { FIRST_CELL, FIRST_HOME, type Pile } from '../engine/pile';
import type { Position } from '../engine/position';
import { bytes, bytesOf, words } from './arrays';
import {
  BY_COLOUR,
  BY_SUIT,
  CARDS_PER_WORD,
  codeAt,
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
import { height, stack } from './stacks';

export const key = words(KEY_WORDS);
/** The exposed card of each column and cell. The foundations show a number that no card has, not even NONE. */
export const top = bytes(FIRST_HOME + 4).fill(255);
/** The card that each suit needs next at home: 52 or more once it is complete. */
export const next = bytes(4);
/** NONE and the three numbers after it count as home, so that they never look exposed. */
export const pile = bytes(NONE + 4).fill(FIRST_HOME);
export const under = bytes(NONE + 1);
export const over = bytes(NONE + 1);
/** At 2 × card: the cards that it fits on, and those that fit on it. */
export const parents = bytesOf(BY_COLOUR.parents);
export const children = bytesOf(BY_COLOUR.children);
/** `cellsEnd` is one past the last cell. */
export const rules = { columns: 0, cellsEnd: 0, buildsBySuit: false, onlyKingsFill: false };

const FIRST_KING = 48;
const changed = bytes(NONE);
const dealtOn = bytes(NONE);

export const cardsLeft = (): number => 52 - ((next[0] + next[1] + next[2] + next[3] - 6) >> 2);

export const mayFillSpace = (card: Card): boolean => card >= FIRST_KING || !rules.onlyKingsFill;

/** Takes the position that a search starts from, with its piles in their true places. */
export function setUp(position: Position): void {
  const { columns, cells, buildsBySuit, onlyKingsFill } = position.rules;
  if (buildsBySuit !== rules.buildsBySuit) {
    parents.set((buildsBySuit ? BY_SUIT : BY_COLOUR).parents);
    children.set((buildsBySuit ? BY_SUIT : BY_COLOUR).children);
  }
  rules.columns = columns;
  rules.cellsEnd = FIRST_CELL + cells;
  rules.buildsBySuit = buildsBySuit;
  rules.onlyKingsFill = onlyKingsFill;
  for (let suit = 0; suit < 4; suit++) next[suit] = suit;
  for (let to = 0; to < top.length; to++) {
    const cards = position.piles[to];
    if (to < FIRST_HOME) top[to] = NONE;
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index];
      dealtOn[card] = top[to];
      over[card] = NONE;
      put(card, to);
    }
  }
}

/** Becomes the position of another key, restacking only what differs. Piles may change places. */
export function become(target: Int32Array): void {
  let count = 0;
  for (let word = 0; word < KEY_WORDS; word++) {
    for (let bits = key[word] ^ target[word]; bits !== 0; ) {
      const place = PLACE_OF_BIT[31 - Math.clz32(bits)];
      bits &= ~(7 << (3 * place));
      changed[count] = word * CARDS_PER_WORD + place;
      detach(changed[count++]);
    }
    key[word] = target[word];
  }
  for (let index = 0; index < count; index++) {
    const card = changed[index];
    const code = codeAt(key, card);
    if (code === ON_DEALT) over[dealtOn[card]] = card;
    else if (code >= ON_PARENT) over[parents[2 * card + code - ON_PARENT]] = card;
    else put(card, pileFor(card, code));
  }
  for (let column = 0; column < rules.columns; column++) {
    let below = top[column];
    if (below === NONE) continue;
    for (let card = over[below]; card !== NONE; below = card, card = over[card]) {
      pile[card] = column;
      under[card] = below;
      stack(card, below, codeAt(key, card) !== ON_DEALT);
    }
    top[column] = below;
  }
}

/** Moves a card with all that lie on it, and checks nothing. */
export function move(card: Card, to: Pile): void {
  detach(card);
  for (let each = card; each !== NONE; each = over[each]) put(each, to);
}

/** Where a code takes a card: to the first free cell or empty column, where it needs one. */
export function pileFor(card: Card, code: number): Pile {
  if (code === ON_HOME) return FIRST_HOME + (card & 3);
  if (code >= ON_PARENT) return pile[parents[2 * card + code - ON_PARENT]];
  let empty = code === ON_CELL ? FIRST_CELL : 0;
  while (top[empty] !== NONE) empty++;
  return empty;
}

/** Takes a card off its pile. The cards on it stay linked to it. */
function detach(card: Card): void {
  const from = pile[card];
  if (from >= FIRST_HOME) next[card & 3] -= 4;
  else if (from >= FIRST_CELL) top[from] = NONE;
  else {
    over[under[card]] = NONE;
    if (height[card] <= height[top[from]]) top[from] = under[card];
  }
}

function put(card: Card, to: Pile): void {
  let code = ON_HOME;
  pile[card] = to;
  if (to >= FIRST_HOME) next[card & 3] += 4;
  else {
    code = to < FIRST_CELL ? stackOn(card, top[to]) : ON_CELL;
    top[to] = card;
  }
  setCode(key, card, code);
}

function stackOn(card: Card, below: Card): number {
  let code = ON_DEALT;
  if (below === NONE) code = ON_SPACE;
  else if (below === parents[2 * card]) code = ON_PARENT;
  else if (below === parents[2 * card + 1]) code = ON_PARENT + 1;
  under[card] = below;
  over[below] = card;
  stack(card, below, code === ON_PARENT || code === ON_PARENT + 1);
  return code;
}
