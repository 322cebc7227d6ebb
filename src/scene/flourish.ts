import type { Cascade } from '../contract/looks';
import { DECK, KING } from '../engine/card';
import { FIRST_HOME } from '../engine/pile';
import { bottomOf, centreOf } from '../layout/geometry';
import type { Goal } from '../layout/layout';
import type { View } from '../layout/view';
import { arcTo, bounceAway, fountainFrom, type Leg, ribbonAt, wheelAbout } from './routes';

// What the cards do once they are all home.

const SECONDS = 2.2;
const BOUNCE_GAP = 0.06;
const BOUNCE_SECONDS = 1.2;

/** The legs that follow a card's flight home. They end on its goal. */
export function flourish(cascade: Cascade, view: View, goal: Goal, start: number): Leg[] {
  const { field, card, slots, viewport } = view.frame;
  const top = Math.min(...slots.map(({ y }) => y));
  const height = bottomOf(field) - top;
  const floor = bottomOf(field) - card.height;
  const hub = { x: view.pan + centreOf(field).x - card.width / 2, y: top + (height - card.height) / 2 };
  const suit = goal.pile - FIRST_HOME;
  const fromTop = KING - 1 - goal.depth;
  const place = suit * KING + fromTop;
  const turn = fromTop * 4 + suit;
  const share = place / DECK.length;
  const breadth = field.width - card.width * 1.6;
  switch (cascade) {
    case 'wheel': {
      const radius = Math.min(Math.min(field.width, height) / 2 - card.height * 0.6, card.height * 2);
      return [{ start, seconds: SECONDS, route: wheelAbout(hub, radius, share), order: -place }];
    }
    case 'ribbon': {
      const spot = { x: hub.x + (share - 0.5) * breadth, y: hub.y };
      return [
        {
          start,
          seconds: SECONDS,
          route: ribbonAt(spot, Math.min(height / 6, card.height), share),
          order: place - DECK.length,
        },
      ];
    }
    case 'fountain': {
      const route = fountainFrom(
        { x: hub.x, y: floor },
        { x: breadth / 2, y: floor - top },
        Math.sin(turn * 2.4 + 0.5),
      );
      return [{ start: start + turn * 0.016, seconds: 1.5, route, keepsDepth: true }];
    }
    case 'bounce': {
      const left = view.pan - card.width - goal.x;
      const right = view.pan + viewport.width - goal.x;
      const [far, near] = -left > right ? [left, right] : [right, left];
      const route = bounceAway(
        floor,
        turn % 5 === 3 ? near : far,
        turn % 5 === 3 ? 1.2 : 1.6 + ((turn * 7) % 5) * 0.45,
      );
      return [
        {
          start: start + turn * BOUNCE_GAP,
          seconds: BOUNCE_SECONDS,
          route,
          keepsDepth: true,
          leavesTrail: true,
        },
        {
          start: start + DECK.length * BOUNCE_GAP + BOUNCE_SECONDS,
          seconds: 0.3,
          route: arcTo(goal, {}),
          order: goal.depth,
        },
      ];
    }
  }
}
