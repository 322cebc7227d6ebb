import { expect, test } from 'vitest';
import { verdictOf, withFact, withoutOldFacts } from '../../src/coach/knowledge';
import { deal } from '../../src/engine/deal';

test('knowledge that has grown large keeps its latest facts, and a small one stays whole', () => {
  const old = new Map(Array.from({ length: 5000 }, (_, index) => [`position ${index}`, {}]));
  const lost = { verdict: { kind: 'lost', positions: 1 } };
  const kept = withoutOldFacts(withFact(old, deal(1), lost));
  expect([kept.size, verdictOf(kept, deal(1))]).toEqual([2000, 'lost']);
  expect(withoutOldFacts(kept)).toBe(kept);
});
