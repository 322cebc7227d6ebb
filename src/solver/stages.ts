import type { Rules } from '../engine/rules';
import type { Effort } from '../engine/verdict';
import { Beam } from './beam';
import { BestFirst } from './best-first';
import type { Frontier } from './frontier';
import { Lenient } from './lenient';
import type { Policy } from './sweep';
import type { Tree } from './tree';
import type { WEIGHTS, Weights } from './weights';

type WeightsName = keyof typeof WEIGHTS;

export interface Stage {
  readonly search: 'best-first' | 'beam' | 'lenient';
  readonly weights: WeightsName;
  readonly policy: Policy;
  /** The most nodes, or a beam's width. */
  readonly budget: number;
}

const UNLIMITED = Number.POSITIVE_INFINITY;

const stage =
  (search: Stage['search']) =>
  (weights: WeightsName, policy: Policy, budget: number): Stage => ({ search, weights, policy, budget });
const bestFirst = stage('best-first');
const beam = stage('beam');
/** It has no use for weights. */
const lenient = (budget: number): Stage => stage('lenient')('first', 'complete', budget);

/** A few wins lie far from where a proof looks first. These find those of Hard's 32,000. */
const LAST_RESORTS = [
  beam('third', 'complete', 2048),
  beam('careful', 'complete', 2048),
  bestFirst('stubborn', 'careful', 120_000),
  bestFirst('stubborn', 'eager', 320_000),
];

/** Where no beam wins, par is the line found here, so neither these stages nor their weights may change. */
const FOR_PAR = [
  bestFirst('first', 'eager', 100),
  bestFirst('second', 'eager', 160),
  bestFirst('third', 'eager', 300),
  bestFirst('careful', 'careful', 500),
  beam('stubborn', 'eager', 16),
  beam('third', 'eager', 32),
  beam('stubborn', 'careful', 64),
  beam('third', 'careful', 128),
  beam('stubborn', 'careful', 384),
  bestFirst('careful', 'complete', UNLIMITED),
  ...LAST_RESORTS,
];

export const WHOLE_PROOF = bestFirst('two-cells', 'proof', UNLIMITED);

/** It takes no card back, and sees all else. So running dry proves that every win needs a take-back. */
export const FORWARD_ONLY = bestFirst('patient', 'careful', UNLIMITED);

/** What is left by now is a large proof or a well-hidden win, so each gets its turns before the full search. */
const TAIL = [lenient(30_000), bestFirst('patient', 'proof', 60_000)];

/** Most positions fall to the first search in a few dozen nodes, and other weights soon win most of the rest. */
const ROOMY = [
  bestFirst('quick', 'eager', 130),
  bestFirst('again', 'eager', 250),
  bestFirst('patient', 'eager', 600),
  bestFirst('quick', 'proof', 1500),
  bestFirst('two-cells', 'proof', 12_000),
  ...TAIL,
  bestFirst('careful', 'proof', 80_000),
  ...LAST_RESORTS,
  WHOLE_PROOF,
];

/** Where many deals are lost, most proofs are small, so the search that can prove comes first. */
const cramped = (weights: WeightsName, budget: number): Stage[] => [
  bestFirst(weights, 'proof', budget),
  ...TAIL,
  bestFirst(weights, 'proof', UNLIMITED),
  // The proof was too large. A few such deals have a win that other weights find, or a loss in the lenient game.
  bestFirst('stubborn', 'careful', 200_000),
  beam('two-cells', 'proof', 2048),
  lenient(300_000),
];

/** Building by suit leaves few choices and nothing to hold back, so a proof needs no help. */
const bySuit = (weights: WeightsName): Stage[] => [bestFirst(weights, 'proof', UNLIMITED)];

const OF_GAME = {
  bakers: bySuit('bakers'),
  'eight-off': bySuit('eight-off'),
  seahaven: bySuit('seahaven'),
  forecell: cramped('forecell', 30_000),
};
const ONE_CELL = cramped('one-cell', 6000);
const TWO_CELLS = cramped('two-cells', 15_000);
const ROOMY_FOR_PAR = [...FOR_PAR, ...ROOMY];

/** The searches that look for any win, in order. */
export function stagesFor({ game, cells }: Rules, effort: Effort = 'fast'): readonly Stage[] {
  if (game !== 'freecell') return OF_GAME[game];
  if (cells > 2) return effort === 'fast' ? ROOMY : ROOMY_FOR_PAR;
  return cells === 2 ? TWO_CELLS : ONE_CELL;
}

/** Whether the stage looks at everything, so that running dry proves a loss. */
export const canProve = ({ search, policy }: Stage): boolean =>
  search !== 'beam' && (policy === 'complete' || policy === 'proof');

export type Search = Beam | BestFirst | Lenient;

export function searchOf(
  { search, policy }: Stage,
  weights: Weights,
  tree: Tree,
  frontier: Frontier,
): Search {
  if (search === 'lenient') return new Lenient(tree);
  return search === 'beam' ? new Beam(tree, weights, policy) : new BestFirst(tree, frontier, weights, policy);
}
