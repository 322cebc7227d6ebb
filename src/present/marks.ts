import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Pile } from '../engine/pile';
import type { Point } from './geometry';
import type { Layout } from './layout';

/** An outline the size of a card, just above the card at `depth` in its pile. */
export interface Mark extends Point {
  readonly kind: 'target' | 'selected' | 'fatal';
  readonly depth: number;
}

export function markCard({ goals }: Layout, card: Card, kind: Mark['kind']): Mark {
  const { x, y, depth } = goals[card];
  return { kind, x, y, depth };
}

export const markPiles = (layout: Layout, piles: readonly Pile[], kind: Mark['kind'] = 'target'): Mark[] =>
  layout.piles
    .filter(({ pile }) => piles.includes(pile))
    .map(({ top, cards }) => ({ kind, x: top.x, y: top.y, depth: cards.length - 1 }));

/** The card with its run, and where they go. */
export function markMove(layout: Layout, { card, from, to }: Move, kind: Mark['kind']): Mark[] {
  const run = layout.piles.find(({ pile }) => pile === from)?.cards.slice(layout.goals[card].depth) ?? [];
  return [...run.map((each) => markCard(layout, each, kind)), ...markPiles(layout, [to], kind)];
}
