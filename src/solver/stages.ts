import { Beam } from './beam';
import { BestFirst } from './best-first';
import type { Frontier } from './frontier';
import type { Policy } from './sweep';
import type { Tree } from './tree';
import type { WEIGHTS, Weights } from './weights';

export interface Stage {
  readonly weights: keyof typeof WEIGHTS;
  readonly policy: Policy;
  /** The most nodes, or a beam's width. */
  readonly budget: number;
  readonly isBeam?: boolean;
}

/**
 * The fast mode's searches, in order. Most positions fall to the first in a few dozen nodes, and other
 * weights soon win most of the rest. A beam cannot get lost in one corner, so it mops up the stubborn
 * ones. Only the last stage looks at everything, so only it can prove a loss.
 */
export const STAGES: readonly Stage[] = [
  { weights: 'first', policy: 'eager', budget: 100 },
  { weights: 'second', policy: 'eager', budget: 160 },
  { weights: 'third', policy: 'eager', budget: 300 },
  { weights: 'careful', policy: 'careful', budget: 500 },
  { weights: 'stubborn', policy: 'eager', budget: 16, isBeam: true },
  { weights: 'third', policy: 'eager', budget: 32, isBeam: true },
  { weights: 'stubborn', policy: 'careful', budget: 64, isBeam: true },
  { weights: 'third', policy: 'careful', budget: 128, isBeam: true },
  { weights: 'stubborn', policy: 'careful', budget: 384, isBeam: true },
  { weights: 'careful', policy: 'complete', budget: Number.POSITIVE_INFINITY },
];

export const searchOf = (
  { policy, isBeam }: Stage,
  weights: Weights,
  tree: Tree,
  frontier: Frontier,
): Beam | BestFirst =>
  isBeam ? new Beam(tree, weights, policy) : new BestFirst(tree, frontier, weights, policy);
