import type { Rules } from '../engine/rules';
import type { Effort } from '../engine/verdict';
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

const UNLIMITED = Number.POSITIVE_INFINITY;

/** A few wins lie far from where the complete search looks first. These find those of Hard's 32,000 sooner. */
const LAST_RESORTS: readonly Stage[] = [
  { weights: 'third', policy: 'complete', budget: 2048, isBeam: true },
  { weights: 'careful', policy: 'complete', budget: 2048, isBeam: true },
  { weights: 'stubborn', policy: 'careful', budget: 120_000 },
  { weights: 'stubborn', policy: 'eager', budget: 320_000 },
];

/** The first budget holds most proofs, that of 11982 among them. */
const toTheEnd = (weights: Stage['weights']): Stage[] => [
  { weights, policy: 'complete', budget: 80_000 },
  ...LAST_RESORTS,
  { weights, policy: 'complete', budget: UNLIMITED },
];

/**
 * Most positions fall to the first search in a few dozen nodes, and other weights soon win most of the rest.
 * A beam cannot get lost in one corner, so it mops up the stubborn ones.
 */
const QUICK: readonly Stage[] = [
  { weights: 'first', policy: 'eager', budget: 100 },
  { weights: 'second', policy: 'eager', budget: 160 },
  { weights: 'third', policy: 'eager', budget: 300 },
  { weights: 'careful', policy: 'careful', budget: 500 },
  { weights: 'stubborn', policy: 'eager', budget: 16, isBeam: true },
  { weights: 'third', policy: 'eager', budget: 32, isBeam: true },
  { weights: 'stubborn', policy: 'careful', budget: 64, isBeam: true },
  { weights: 'third', policy: 'careful', budget: 128, isBeam: true },
  { weights: 'stubborn', policy: 'careful', budget: 384, isBeam: true },
];

const ROOMY = [...QUICK, ...toTheEnd('careful')];
/** Where no beam wins, par is the line found here, so this order must never change. */
const ROOMY_FOR_PAR: readonly Stage[] = [
  ...QUICK,
  { weights: 'careful', policy: 'complete', budget: UNLIMITED },
  ...LAST_RESORTS,
];

/** Where many deals are lost, most proofs are small, so the complete search comes early. */
const cramped = (weights: Stage['weights']): Stage[] => [
  { weights, policy: 'eager', budget: 1000 },
  { weights, policy: 'complete', budget: 5000 },
  { weights, policy: 'careful', budget: 128, isBeam: true },
  { weights, policy: 'careful', budget: 1024, isBeam: true },
  ...toTheEnd(weights),
];

/** Building by suit leaves few choices and nothing to hold back, so the complete search needs little help. */
const bySuit = (weights: Stage['weights']): Stage[] => [
  { weights, policy: 'complete', budget: 5000 },
  { weights, policy: 'eager', budget: 128, isBeam: true },
  { weights, policy: 'complete', budget: UNLIMITED },
];

const OF_GAME = {
  bakers: bySuit('bakers').slice(-1),
  'eight-off': bySuit('eight-off'),
  seahaven: bySuit('seahaven'),
  forecell: cramped('forecell'),
};
const [ONE_CELL, TWO_CELLS] = [cramped('one-cell'), cramped('two-cells')];

/** The searches that look for any win, in order. Only a complete best-first one looks at everything, and can prove a loss. */
export function stagesFor({ game, cells }: Rules, effort: Effort = 'fast'): readonly Stage[] {
  if (game !== 'freecell') return OF_GAME[game];
  if (cells > 2) return effort === 'fast' ? ROOMY : ROOMY_FOR_PAR;
  return cells === 2 ? TWO_CELLS : ONE_CELL;
}

export const searchOf = (
  { policy, isBeam }: Stage,
  weights: Weights,
  tree: Tree,
  frontier: Frontier,
): Beam | BestFirst =>
  isBeam ? new Beam(tree, weights, policy) : new BestFirst(tree, frontier, weights, policy);
