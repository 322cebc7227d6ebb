// What the coach draws on the table.

import type { Goal } from '../coach/plan';
import type { TableView } from '../contract/table-view';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { isCell, isHome } from '../engine/pile';
import { makeCard } from '../formats/card';
import { makeMove, makeMoves } from '../formats/notation';
import type { Frame } from './frame';
import type { Point, Rect } from './geometry';
import type { Layout } from './layout';
import { type Outline, outlineCard, outlineMove } from './outlines';
import type { Curve } from './thread-curve';
import { arrowOf, NO_THREADS, type Thread, threadsOf } from './threads';
import type { Tint } from './tints';

export interface Coaching {
  /** The move that the first thread shows, and that move in notation. */
  readonly hint?: { readonly move: Move; readonly notation: string };
  /** As the page's attributes give it. */
  readonly plan?: string;
  readonly goal?: string;
  readonly threads: readonly Thread[];
  /** The number of the first thread, where that is not 1. */
  readonly firstNumber?: number;
  /** Empty piles, each with the card that a numbered move put there. */
  readonly places?: readonly { readonly box: Rect; readonly card: Card; readonly number: number }[];
  /** Of a move that loses. */
  readonly arrow?: Curve;
  /** On the card that traps the one which can never get home. */
  readonly lock?: Point;
  /** The cards that can never move from the position on the table. */
  readonly frozen: readonly Card[];
  readonly tints: ReadonlyMap<Card, Tint>;
  readonly outlines: readonly Outline[];
}

const goalName = (goal: Goal): string => (goal.kind === 'card' ? makeCard(goal.card) : goal.kind);

function hinting({ position, marks }: TableView, layout: Layout, frame: Frame, hidden?: Rect): Coaching {
  const { hint: move, plan } = marks;
  const shown = marks.showsPlan ? plan : undefined;
  const last = plan && plan.moves.length > 1 ? plan.moves.at(-1) : undefined;
  const line = (shown?.moves ?? (move ? [move] : [])).map((each) => [each]);
  const goalCard = last && (shown || plan?.goal.kind === 'card') ? [last.card] : [];
  return {
    hint: move && { move, notation: makeMove(position, move) },
    plan: plan && makeMoves(position, plan.moves).join(' '),
    goal: plan && goalName(plan.goal),
    threads: threadsOf(position, line, layout, frame, hidden),
    frozen: [],
    tints: new Map(goalCard.map((card) => [card, 'goal'])),
    outlines: [
      ...(move ? outlineMove(layout, move, 'target') : []),
      ...(shown ? goalCard.map((card) => outlineCard(layout, card, 'target')) : []),
    ],
  };
}

function explaining({ marks }: TableView, layout: Layout, frame: Frame): Coaching | undefined {
  const { losingMove: move, loss } = marks;
  if (!move && !loss) return undefined;
  // Before the losing move they can still move, and a grey table would look lost.
  const frozen = move ? [] : (loss?.frozen ?? []);
  const trap = loss?.trap === undefined ? undefined : layout.goals[loss.trap];
  const { width, inset, rank } = frame.card;
  return {
    threads: NO_THREADS,
    arrow: move && arrowOf(move, layout, frame),
    lock: trap && { x: trap.x + width / 2, y: trap.y + inset + rank / 2 },
    frozen,
    tints: new Map<Card, Tint>([
      ...frozen.map((card) => [card, 'frozen'] as const),
      ...(loss ? [[loss.card, 'named'] as const] : []),
    ]),
    outlines: move ? outlineMove(layout, move, 'fatal') : [],
  };
}

/** A turning point's cards, or a better plan's. */
function teaching({ position, marks }: TableView, layout: Layout, frame: Frame): Coaching | undefined {
  const { line, spent = [], freed, places = [] } = marks;
  if (!freed) return undefined;
  const next = line?.turns.at(0)?.[0];
  const isInSight = (card: Card) => !isHome(layout.goals[card].pile);
  return {
    hint: next && { move: next, notation: makeMove(position, next) },
    plan: line && makeMoves(position, line.turns.flat()).join(' '),
    threads: threadsOf(position, line?.turns ?? [], layout, frame),
    firstNumber: line?.first,
    places: layout.piles.flatMap(({ pile, box }) => {
      const place = places.findLast(({ move }) => move.to === pile);
      const { width, height } = isCell(pile) ? (frame.topCard ?? frame.card) : frame.card;
      return place ? [{ box: { ...box, width, height }, card: place.move.card, number: place.number }] : [];
    }),
    frozen: [],
    tints: new Map<Card, Tint>([
      ...freed.filter(isInSight).map((card) => [card, 'goal'] as const),
      ...spent.map((card) => [card, 'named'] as const),
    ]),
    outlines: next ? outlineMove(layout, next, 'target') : [],
  };
}

export function coachingOf(table: TableView, layout: Layout, frame: Frame, hidden?: Rect): Coaching {
  const coaching =
    teaching(table, layout, frame) ??
    explaining(table, layout, frame) ??
    hinting(table, layout, frame, hidden);
  const { goal } = table.marks;
  if (!goal) return coaching;
  const wanted = goal.kind === 'card' ? [[goal.card, 'goal'] as const] : [];
  return { ...coaching, goal: goalName(goal), tints: new Map([...wanted, ...coaching.tints]) };
}
