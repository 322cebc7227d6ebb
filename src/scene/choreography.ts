import { hasMoves, isNewTable, stagger, type TableEvent } from '../contract/event';
import type { Card } from '../engine/card';
import { FIRST_CELL, isColumn } from '../engine/pile';
import { bottomOf, centreOf, clamp, distance, type Point } from '../layout/geometry';
import type { Goal } from '../layout/layout';
import type { View } from '../layout/view';
import { flourish } from './flourish';
import { arcTo, glideTo, type Leg } from './routes';

export interface Traveller {
  readonly card: Card;
  readonly at: Point;
  readonly isAirborne: boolean;
  /** How many cards beneath it are travelling too. */
  readonly placeInRun: number;
  /** Its velocity, if it has just left the hand. */
  readonly thrown?: Point;
  /** The goal that it had until now. */
  readonly was: Goal | undefined;
}

const GLIDE_SECONDS = 0.34;
const CASCADE_FLIGHT = 0.45;

/** How each card should travel to its goal. Events only add timing, so any journey ends on the goal. */
export function choreograph(
  view: View,
  events: readonly TableEvent[],
  isFirstSight: boolean,
): (traveller: Traveller) => Leg[] {
  const [event] = events;
  if (isFirstSight || events.some(isNewTable)) return (traveller) => dealing(view, traveller);
  const cards = event && hasMoves(event) ? event.moves.map(({ card }) => card) : [];
  const queue = event?.type === 'undone' ? cards.toReversed() : cards;
  const gap = stagger(queue.length) / (event?.type === 'undone' ? 3 : 1);
  const isCrowded = events.some(({ type }) =>
    ['restarted', 'retried', 'rewound', 'jumped', 'caught-up', 'carried-on'].includes(type),
  );
  const cascade = queue.length > 0 && view.table.cascade;
  const landed = Math.max(queue.length - 1, 0) * gap + CASCADE_FLIGHT;

  return (traveller) => {
    const place = queue.indexOf(traveller.card);
    // A card in the air cannot wait its turn there.
    const start = traveller.isAirborne ? 0 : Math.max(place, 0) * gap;
    const { thrown, was, card } = traveller;
    if (thrown && (thrown.x || thrown.y) && was === view.layout.goals[card])
      return missed(view, traveller, thrown);
    if (!cascade) return [direct(view, traveller, start, isCrowded)];
    const goal = view.layout.goals[traveller.card];
    const route = arcTo(goal, { rise: 1, swing: place % 2 ? 0.3 : -0.3 });
    const flight = place >= 0 ? { start, seconds: CASCADE_FLIGHT, route } : direct(view, traveller, 0, false);
    return [flight, ...flourish(cascade, view, goal, Math.max(landed, flight.start + flight.seconds))];
  };
}

/** A win or a deal moves every card, even one whose goal is unchanged. */
export const movesAll = (view: View, events: readonly TableEvent[]): boolean =>
  events.some((event) => isNewTable(event) || (!!view.table.cascade && hasMoves(event)));

function direct(
  view: View,
  { card, at, was, isAirborne, placeInRun, thrown }: Traveller,
  start: number,
  isCrowded: boolean,
): Leg {
  const goal = view.layout.goals[card];
  const turn = view.table.isFaceDown ? 1 : 0;
  if (was?.pile === goal.pile && was.depth === goal.depth && !isAirborne) {
    return { start: 0, seconds: 0.26, route: arcTo(goal, { turn }), isGrounded: true };
  }
  const widths = distance(at, goal) / view.frame.card.width;
  // A run follows its leader by taking longer. A later start would let the leader rise through it.
  const lag = Math.min(placeInRun, 8) * 0.028;
  const seconds = (isCrowded ? 0.4 : clamp(0.16 + Math.sqrt(widths) * 0.075, 0.18, 0.38)) + lag;
  return {
    start,
    seconds,
    route: arcTo(goal, { rise: thrown ? 0 : Math.min(1, widths), turn }),
    order: goal.depth,
  };
}

/** A throw at nothing glides, slows and flies back. */
function missed(view: View, traveller: Traveller, velocity: Point): Leg[] {
  const { card, viewport } = view.frame;
  const coast = (axis: 'x' | 'y') => traveller.at[axis] + (velocity[axis] * GLIDE_SECONDS) / 3;
  const at = {
    x: clamp(coast('x'), view.pan - card.width / 2, view.pan + viewport.width - card.width / 2),
    y: clamp(coast('y'), 0, viewport.height - card.height / 2),
  };
  const back = direct(view, { ...traveller, at }, GLIDE_SECONDS, false);
  return [{ start: 0, seconds: GLIDE_SECONDS, route: glideTo(at), order: back.order }, back];
}

/** The cards gather into a deck, face down, and fan out row by row. */
function dealing(view: View, { card, was }: Traveller): Leg[] {
  const { field, card: size } = view.frame;
  const goal = view.layout.goals[card];
  const deck = { x: view.pan + centreOf(field).x - size.width / 2, y: bottomOf(field) - size.height - 12 };
  const gather = was ? 0.3 : 0;
  const { columns } = view.table.position.rules;
  const across = (isColumn(goal.pile) ? goal.pile : goal.pile - FIRST_CELL) % columns;
  const place = Math.min(goal.depth, 12) * columns + across;
  const fan = arcTo(goal, { rise: 0.6, swing: (across - (columns - 1) / 2) * 0.07 });
  return [
    { start: 0, seconds: gather, route: arcTo(deck, { turn: 1 }), order: goal.depth },
    { start: gather + 0.06 + place * 0.012, seconds: 0.42, route: fan },
  ];
}
