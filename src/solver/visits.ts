// Counts how often a search has met the same cards still lying as they were dealt. Between such positions
// it has only shuffled loose cards, and there can be thousands of them. The counts steer, and prove nothing.
import { words } from './arrays';
import { KEY_WORDS } from './key';
import { cardsLeft, key } from './workspace';

const MOST_SLOTS = 1 << 15;
const LOW_BITS = 0o111_111_111;
const counts = words(MOST_SLOTS);
const table = { mask: 0 };

export function forgetVisits(budget: number): void {
  table.mask = Math.min(MOST_SLOTS, 2 << (31 - Math.clz32(budget))) - 1;
  counts.fill(0, 0, table.mask + 1);
}

/** Counts the workspace, and says how many of its kind came before it. */
export function visit(): number {
  let hash = cardsLeft();
  for (let word = 0; word < KEY_WORDS; word++) {
    // Only ON_DEALT has both its outer bits set.
    hash = Math.imul(hash ^ (key[word] & (key[word] >> 2) & LOW_BITS), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return counts[hash & table.mask]++;
}
