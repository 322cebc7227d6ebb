import type { Policy } from './sweep';
import type { WEIGHTS } from './weights';

export interface Stage {
  readonly weights: keyof typeof WEIGHTS;
  readonly policy: Policy;
  readonly budget: number;
}

/**
 * The fast mode's searches, in order. Most positions fall to the first in a few dozen nodes, and other
 * weights soon win most of the rest. Only the last looks at everything, so only it can prove a loss.
 */
export const STAGES: readonly Stage[] = [
  { weights: 'first', policy: 'eager', budget: 120 },
  { weights: 'second', policy: 'eager', budget: 200 },
  { weights: 'third', policy: 'eager', budget: 600 },
  { weights: 'careful', policy: 'careful', budget: 1000 },
  { weights: 'second', policy: 'careful', budget: 1500 },
  { weights: 'third', policy: 'careful', budget: 3000 },
  { weights: 'complete', policy: 'careful', budget: 3000 },
  { weights: 'short', policy: 'careful', budget: 30_000 },
  { weights: 'complete', policy: 'complete', budget: Number.POSITIVE_INFINITY },
];
