import { KEY_WORDS, STEP_BITS } from './key';

const EDGE = KEY_WORDS;
const DEPTH = KEY_WORDS + 1;
const NODE_WORDS = 8;
const FIRST_SLOTS = 1024;

/** An edge is a node and a step from it, in one word. That leaves room for this many nodes. */
export const MOST_NODES = 2 ** (31 - STEP_BITS) - 1;
export const edgeOf = (node: number, step: number): number => (node << STEP_BITS) | step;
export const nodeOfEdge = (edge: number): number => edge >> STEP_BITS;
export const stepOfEdge = (edge: number): number => edge & ((1 << STEP_BITS) - 1);

/** The positions that a search has seen, numbered from 1. Keys are compared whole, so no two are confused. */
export class Tree {
  size = 0;
  private nodes = new Int32Array(0);
  private slots = new Int32Array(0);
  private mask = 0;

  /** Forgets every position, and makes room for `capacity`. Memory that stays untouched costs nothing. */
  clear(capacity: number): void {
    if (this.nodes.length <= capacity * NODE_WORDS) {
      this.nodes = new Int32Array((capacity + 1) * NODE_WORDS);
      this.slots = new Int32Array(Math.max(FIRST_SLOTS, 2 ** Math.ceil(Math.log2(capacity * 2 + 1))));
    }
    this.size = 0;
    this.index(FIRST_SLOTS);
  }

  /** The empty slot that a new position belongs in, or -1 if the position is known. */
  vacancyFor(key: Int32Array): number {
    const slot = this.slotOf(key, 0);
    return this.slots[slot] === 0 ? slot : -1;
  }

  /** Adds a position in its vacancy, and gives its node. */
  add(key: Int32Array, slot: number, edge: number): number {
    const { nodes } = this;
    const node = ++this.size;
    for (let word = 0; word < KEY_WORDS; word++) nodes[node * NODE_WORDS + word] = key[word];
    nodes[node * NODE_WORDS + EDGE] = edge;
    nodes[node * NODE_WORDS + DEPTH] = this.depth(nodeOfEdge(edge)) + 1;
    this.slots[slot] = node;
    if (node * 2 > this.mask + 1) this.index((this.mask + 1) * 2);
    return node;
  }

  depth(node: number): number {
    return this.nodes[node * NODE_WORDS + DEPTH];
  }

  copyKey(node: number, key: Int32Array): void {
    for (let word = 0; word < KEY_WORDS; word++) key[word] = this.nodes[node * NODE_WORDS + word];
  }

  /** The steps from the first node to this one. */
  pathTo(node: number): number[] {
    const steps: number[] = [];
    for (let edge = this.nodes[node * NODE_WORDS + EDGE]; edge !== 0; ) {
      steps.push(stepOfEdge(edge));
      edge = this.nodes[nodeOfEdge(edge) * NODE_WORDS + EDGE];
    }
    return steps.reverse();
  }

  /** The table grows with the search, so that a small search stays in the processor's cache. */
  private index(slots: number): void {
    this.mask = slots - 1;
    this.slots.fill(0, 0, slots);
    for (let node = 1; node <= this.size; node++)
      this.slots[this.slotOf(this.nodes, node * NODE_WORDS)] = node;
  }

  /** The slot that holds the key at `words[at]`, or the empty one where it belongs. */
  private slotOf(words: Int32Array, at: number): number {
    const { nodes, slots, mask } = this;
    let hash =
      Math.imul(words[at], 0x9e3779b1) ^
      Math.imul(words[at + 1], 0x85ebca6b) ^
      Math.imul(words[at + 2], 0xc2b2ae35);
    hash ^=
      Math.imul(words[at + 3], 0x27d4eb2f) ^
      Math.imul(words[at + 4], 0x165667b1) ^
      Math.imul(words[at + 5], 0x2545f491);
    hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d) >>> 8;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const node = slots[slot];
      if (node === 0) return slot;
      let word = 0;
      while (word < KEY_WORDS && nodes[node * NODE_WORDS + word] === words[at + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }
}
