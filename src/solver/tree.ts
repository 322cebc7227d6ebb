import { KEY_WORDS, STEP_BITS } from './key';

const EDGE = KEY_WORDS;
const DEPTH = KEY_WORDS + 1;
const NODE_WORDS = 8;
const FIRST_SLOTS = 1024;
/** A slot holds a node and a few bits of its hash. In a large proof, fetching a key that then differs is the main cost. */
const TAG_BITS = 7;
const TAG_MASK = (1 << TAG_BITS) - 1;

/** An edge is a node and a step from it, in one word that may be negative. That leaves room for this many nodes. */
export const MOST_NODES = 2 ** (32 - STEP_BITS) - 1;
export const edgeOf = (node: number, step: number): number => (node << STEP_BITS) | step;
export const nodeOfEdge = (edge: number): number => edge >>> STEP_BITS;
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

  /** Where a new position belongs, as an empty slot and the key's tag in one word, or -1 if the position is known. */
  vacancyFor(key: Int32Array): number {
    const { nodes, slots, mask } = this;
    const hash = hashOf(key, 0);
    const tag = hash & TAG_MASK;
    for (let slot = (hash >>> TAG_BITS) & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return (slot << TAG_BITS) | tag;
      if ((entry & TAG_MASK) !== tag) continue;
      const at = (entry >> TAG_BITS) * NODE_WORDS;
      let word = 0;
      while (word < KEY_WORDS && nodes[at + word] === key[word]) word++;
      if (word === KEY_WORDS) return -1;
    }
  }

  /** Adds a position in its vacancy, and gives its node. */
  add(key: Int32Array, vacancy: number, edge: number): number {
    const { nodes } = this;
    const node = ++this.size;
    for (let word = 0; word < KEY_WORDS; word++) nodes[node * NODE_WORDS + word] = key[word];
    nodes[node * NODE_WORDS + EDGE] = edge;
    nodes[node * NODE_WORDS + DEPTH] = this.depth(nodeOfEdge(edge)) + 1;
    this.slots[vacancy >> TAG_BITS] = (node << TAG_BITS) | (vacancy & TAG_MASK);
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
  private index(count: number): void {
    const { nodes, slots, size } = this;
    const mask = count - 1;
    this.mask = mask;
    slots.fill(0, 0, count);
    for (let node = 1; node <= size; node++) {
      const hash = hashOf(nodes, node * NODE_WORDS);
      let slot = (hash >>> TAG_BITS) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (node << TAG_BITS) | (hash & TAG_MASK);
    }
  }
}

/** Of the key at `words[at]`. */
function hashOf(words: Int32Array, at: number): number {
  let hash =
    Math.imul(words[at], 0x9e3779b1) ^
    Math.imul(words[at + 1], 0x85ebca6b) ^
    Math.imul(words[at + 2], 0xc2b2ae35);
  hash ^=
    Math.imul(words[at + 3], 0x27d4eb2f) ^
    Math.imul(words[at + 4], 0x165667b1) ^
    Math.imul(words[at + 5], 0x2545f491);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  return hash ^ (hash >>> 15);
}
