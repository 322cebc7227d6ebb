import type { TableView } from '../contract/table-view';
import type { Move } from '../engine/move';
import { isColumn } from '../engine/pile';
import { type ButtonBox, buttonBox, type Frame } from './frame';
import { bottomOf, centreOf, clamp, grown, overlap, type Rect, rect, rightOf } from './geometry';
import type { PileBox } from './layout';
import { MOST_THREADS } from './threads';

const MARGIN = 8;
const OFFER = { width: 156, height: 46 };
const WIDEST = 470;
const NARROWEST = 340;
const TALLEST = 172;
const LOWEST = 92;
/** A plan's card with a line for each of its threads, where the field is three times that. */
const PLAN = 150;
const PLAN_LINE = 38;
const LOWEST_TIP = 50;

/** The coach's card stands at the foot of its box, and is no taller than it need be. */
export interface CoachBox {
  readonly card: Rect;
  readonly offer: ButtonBox;
}

/** The felt that a thread or an arrow between two columns swings over. */
function swingOf({ from, to }: Move, columns: readonly PileBox[], depth: number): Rect[] {
  if (!isColumn(from) || !isColumn(to)) return [];
  const boxes = columns.slice(Math.min(from, to), Math.max(from, to) + 1).map(({ box }) => box);
  const [left, right] = [boxes[0], boxes[boxes.length - 1]].map(centreOf);
  return [rect(left.x, boxes[0].y, right.x - left.x, Math.max(...boxes.map(({ height }) => height)) + depth)];
}

/** At the foot of the table, where the columns leave the most room. The offer stands beside it, or else beneath. */
export function coachBoxOf(
  { card: shown, marks }: TableView,
  hasOffer: boolean,
  { field, plate, card: size }: Frame,
  piles: readonly PileBox[],
): CoachBox | undefined {
  if (plate.form === 'icon' || !shown) return undefined;
  const space = grown(field, -MARGIN);
  const plan = shown.kind === 'plan' ? shown.plan : undefined;
  const isBeside = space.width >= 500;
  const side = hasOffer && isBeside ? OFFER.width + MARGIN : 0;
  const tallest = clamp(PLAN + ((plan?.moves.length ?? 0) - MOST_THREADS) * PLAN_LINE, TALLEST, 3 * PLAN);
  const lowest = plan && field.height > 3 * PLAN ? PLAN : LOWEST;
  const foot = bottomOf(space) - (hasOffer && !isBeside ? OFFER.height + MARGIN : 0);
  const columns = piles.filter(({ pile }) => isColumn(pile));
  const moves = plan?.moves.slice(0, MOST_THREADS) ?? (marks.losingMove ? [marks.losingMove] : []);
  const taken = [
    ...columns.map(({ box }) => box),
    ...moves.flatMap((move) => swingOf(move, columns, size.height / 2)),
  ];
  const boxAt = (wanted: number, share: number) => {
    const width = Math.min(space.width - side, wanted);
    const lane = rect(space.x + (space.width - side - width) * share, field.y, width, field.height);
    const reach = taken.filter((box) => overlap(box, lane) > 0).map(bottomOf);
    const height = Math.min(foot - Math.max(field.y, ...reach) - 4, tallest);
    return rect(lane.x, foot - height, width, height);
  };
  const best = [WIDEST, NARROWEST]
    .flatMap((width) => [0.5, 0.25, 0.75, 0, 1].map((share) => boxAt(width, share)))
    .reduce((chosen, box) => (box.height > chosen.height + 24 ? box : chosen));
  // Nobody has asked for a tip, so it must hide no card. The status line has it too.
  if (shown.kind === 'advice' && shown.isTip && best.height < LOWEST_TIP) return undefined;
  const height = Math.max(best.height, lowest);
  const card = { ...best, y: foot - height, height };
  const x = isBeside ? rightOf(card) + MARGIN : centreOf(space).x - OFFER.width / 2;
  return { card, offer: buttonBox('row', x, bottomOf(space) - OFFER.height, OFFER.width, OFFER.height) };
}
