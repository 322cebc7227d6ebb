import type { Card } from '../engine/card';
import { type Move, playAll } from '../engine/move';
import { isColumn, type Pile } from '../engine/pile';
import { type Position, topOf } from '../engine/position';
import type { Frame } from './frame';
import { bottomOf, centreOf, contains, distance, grown, type Point, type Rect } from './geometry';
import { type Layout, layout as layOut } from './layout';
import { type Curve, type Ends, endsOf, pointOn, threadOf } from './thread-curve';

export const MOST_THREADS = 3;

export interface Thread {
  readonly curve: Curve;
  /** As a share of a lone thread's. */
  readonly width: number;
  /** Where its number stands, in a plan. */
  readonly number?: Point;
}

/** The first move of each has a thread. */
type Turns = readonly (readonly Move[])[];

export const NO_THREADS: readonly Thread[] = [];
/** Choosing a curve takes milliseconds, and the scene knows unchanged threads by their identity. */
const chosen = new WeakMap<Layout, Map<string, readonly Thread[]>>();

/** A later move's ends are where its cards lie now, unless an earlier move will have shifted them. */
function endsAhead(move: Move, then: Position, now: Layout, frame: Frame): Ends {
  const future = layOut(then, frame);
  const ends = endsOf(move, future);
  const present = (card?: Card) =>
    card !== undefined && now.goals[card].pile === future.goals[card].pile
      ? now.goals[card].visible
      : undefined;
  return { from: present(move.card) ?? ends.from, to: present(topOf(then, move.to)) ?? ends.to };
}

/** Near the curve's middle, off the cards and clear of the other numbers. */
function numberOn(curve: Curve, { piles }: Layout, others: readonly Thread[], hidden?: Rect): Point {
  const flaws = (point: Point) =>
    Number(piles.some(({ box, cards }) => cards.length > 0 && contains(grown(box, 10), point))) +
    4 * Number(!!hidden && contains(grown(hidden, 12), point)) +
    2 * Number(others.some(({ number }) => number && distance(number, point) < 28));
  return [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.16, 0.84]
    .map((t) => pointOn(curve, t))
    .sort((a, b) => flaws(a) - flaws(b))[0];
}

function spin(position: Position, turns: Turns, layout: Layout, frame: Frame, hidden?: Rect): Thread[] {
  if (turns.length === 1) return [{ curve: threadOf(turns[0][0], layout, frame), width: 1 }];
  const threads: Thread[] = [];
  for (const [done, [move]] of turns.entries()) {
    const ends = endsAhead(move, playAll(position, turns.slice(0, done).flat()), layout, frame);
    const curve = threadOf(move, layout, frame, ends, { others: threads.map((each) => each.curve), hidden });
    threads.push({ curve, width: done === 0 ? 0.85 : 0.6, number: numberOn(curve, layout, threads, hidden) });
  }
  return threads;
}

/** The threads of the first few turns of a line, clear of what the coach's card has `hidden`. A tiny table has room for one. */
export function threadsOf(
  position: Position,
  line: Turns,
  layout: Layout,
  frame: Frame,
  hidden?: Rect,
): readonly Thread[] {
  if (line.length === 0) return NO_THREADS;
  const turns = line.slice(0, frame.plate.form === 'icon' ? 1 : MOST_THREADS);
  const known = chosen.get(layout) ?? new Map<string, readonly Thread[]>();
  const key = JSON.stringify([turns, turns.length > 1 && hidden]);
  const threads = known.get(key) ?? spin(position, turns, layout, frame, hidden);
  chosen.set(layout, known.set(key, threads));
  return threads;
}

/** A losing move's arrow joins the feet of its cards. Between columns it swings below those on the way. */
export function arrowOf(move: Move, layout: Layout, { card, field }: Frame): Curve {
  const footOf = (pile: Pile): Point => {
    const { box } = layout.piles.find((each) => each.pile === pile) ?? layout.piles[0];
    return { x: centreOf(box).x, y: bottomOf(box) - card.height * 0.04 };
  };
  const start = footOf(move.from);
  const end = footOf(move.to);
  const between = layout.piles.filter(
    ({ box }) => (centreOf(box).x - start.x) * (centreOf(box).x - end.x) < 0,
  );
  const passed = isColumn(move.from) && isColumn(move.to) ? between.map(({ box }) => bottomOf(box)) : [];
  const y = Math.min(Math.max(start.y, end.y, ...passed) + card.height * 0.6, bottomOf(field) + 8);
  return [start, { x: start.x + (end.x - start.x) * 0.2, y }, { x: end.x, y }, end];
}
