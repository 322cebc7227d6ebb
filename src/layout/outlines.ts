import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Pile } from '../engine/pile';
import type { Point } from './geometry';
import type { Layout } from './layout';

/** An outline the size of a card, just above the card at `depth` in its pile. */
export interface Outline extends Point {
  readonly kind: 'target' | 'selected' | 'fatal' | 'found';
  readonly pile: Pile;
  readonly depth: number;
}

export function outlineCard({ goals }: Layout, card: Card, kind: Outline['kind']): Outline {
  const { x, y, pile, depth } = goals[card];
  return { kind, x, y, pile, depth };
}

export const outlinePiles = (
  layout: Layout,
  piles: readonly Pile[],
  kind: Outline['kind'] = 'target',
): Outline[] =>
  layout.piles
    .filter(({ pile }) => piles.includes(pile))
    .map(({ pile, top, cards }) => ({ kind, x: top.x, y: top.y, pile, depth: cards.length - 1 }));

/** The card with its run, and where they go. */
export function outlineMove(layout: Layout, { card, from, to }: Move, kind: Outline['kind']): Outline[] {
  const run = layout.piles.find(({ pile }) => pile === from)?.cards.slice(layout.goals[card].depth) ?? [];
  return [...run.map((each) => outlineCard(layout, each, kind)), ...outlinePiles(layout, [to], kind)];
}
