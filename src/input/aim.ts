import { isCell, isColumn, isHome, type Pile } from '../engine/pile';
import { centreOf, distance, type Point, type Rect } from '../layout/geometry';
import type { Layout, PileBox } from '../layout/layout';
import { isAmong } from './drop';
import { speedOf, type Velocity } from './velocity';

/** What makes a pile a less likely aim, in points of doubt. `npm run bench -- throws` tries them on other deals. */
const DOUBT = {
  /** The middle of a column, and not its last card. */
  middle: 1.25,
  /** Small enough that a clear aim at an illegal pile is refused, and large enough to forgive a near miss. */
  illegal: 2,
  /** Of legal piles, home is wanted most often, and then a card to lie on. */
  parent: 0.55,
  space: 1.2,
  cell: 1.4,
  /** For each doubling or halving between a pile's distance and the throw's reach. */
  reach: 0.1,
  /** For any aim that is not exact. It outweighs every preference among legal piles, so an exact aim always holds. */
  inexact: 1.5,
};
/** In degrees. An error well within a hand's `tremor` tells little, and one of twice that is near a point a degree. */
const ERROR = { exact: 0.15, tremor: 9 };
/** A throw reaches as far as it would fly in this time. */
const REACH_MS = 200;
const WIDEST_MISS = 18;
/** The straight part of a flick is no longer than this, in pixels. */
const LONGEST_STROKE = 120;

/** How a card left the hand. Points are on the table. */
export interface LetGo {
  readonly held: Rect;
  /** Where the pointer let go, and where it had pressed. */
  readonly at: Point;
  readonly start: Point;
  readonly velocity: Velocity;
  readonly isMouse: boolean;
  readonly from: Pile;
  readonly legal: readonly Pile[];
}

/** The pile that a throw is most likely meant for, among all piles, unless it is aimed at none. */
export function aimedPile(layout: Layout, letGo: LetGo): Pile | undefined {
  const { from } = letGo;
  const doubts = layout.piles
    // Nobody throws from one cell to another, or along the foundations: those piles are only in the way.
    .filter(({ pile }) => pile !== from && !(isCell(pile) && isCell(from)) && !(isHome(pile) && isHome(from)))
    .map((each) => ({ pile: each.pile, doubt: doubtOf(each, letGo) }))
    .filter(({ doubt }) => Number.isFinite(doubt));
  return doubts.sort((a, b) => a.doubt - b.doubt)[0]?.pile;
}

function doubtOf({ pile, cards, top, box }: PileBox, letGo: LetGo): number {
  const aim = Math.min(missOf(centreOf(top), letGo), missOf(centreOf(box), letGo) + DOUBT.middle);
  if (!isAmong(pile, letGo.legal)) return aim + DOUBT.illegal;
  if (isColumn(pile)) return aim + (cards.length > 0 ? DOUBT.parent : DOUBT.space);
  return aim + (isCell(pile) ? DOUBT.cell : 0);
}

/** The doubt that a throw was meant for a point, from its angle and its speed. */
function missOf(target: Point, { at, start, held, velocity }: LetGo): number {
  const speed = speedOf(velocity);
  // Angles are taken from where the stroke began, since a pile that is nearly reached lies in any direction.
  const stroke = Math.min(distance(start, at), LONGEST_STROKE);
  const sight = ({ x, y }: Point) => {
    const dx = target.x - x;
    const dy = target.y - y;
    const ahead = (dx * velocity.x + dy * velocity.y) / speed;
    const degrees = (Math.atan2((dx * velocity.y - dy * velocity.x) / speed, ahead + stroke) * 180) / Math.PI;
    return { ahead, degrees };
  };
  // Some aim the finger, and some the card.
  const finger = sight(at);
  const card = sight(centreOf(held));
  const miss = Math.min(Math.abs(finger.degrees), Math.abs(card.degrees));
  const ahead = Math.max(finger.ahead, card.ahead);
  if (miss > WIDEST_MISS || ahead < -held.width / 2) return Number.POSITIVE_INFINITY;
  const reach = Math.abs(Math.log2(Math.max(ahead + stroke, 1) / (speed * REACH_MS)));
  const inexactness = Math.min(miss / ERROR.exact, 1);
  return Math.hypot(miss, ERROR.tremor) + DOUBT.inexact * inexactness + DOUBT.reach * reach;
}
