import type { ActionView } from '../contract/action';
import type { AdviceCard, TableView } from '../contract/table-view';
import type { Move } from '../engine/move';
import { isColumn } from '../engine/pile';
import { type ButtonBox, buttonBox, type Frame } from './frame';
import { bottomOf, centreOf, clamp, grown, overlap, type Rect, rect, rightOf } from './geometry';
import type { PileBox } from './layout';
import { heightOfText } from './text';
import { MOST_THREADS } from './threads';
import { offerSize } from './tray';

const MARGIN = 8;
const WIDEST = 470;
const NARROWEST = 340;
const TALLEST = 172;
const LOWEST = 92;
/** A plan's card with a line for each of its threads. It claims no more than a third of the field. */
const PLAN = 150;
const PLAN_LINE = 38;
const LOWEST_TIP = 50;

/** The coach's card stands at the foot of its box, and is no taller than it need be. */
export interface CoachBox {
  readonly card: Rect;
  /** About what it will take, which for long words may be more than its box. */
  readonly filled: Rect;
  readonly offer?: ButtonBox;
}

/** These follow screens/coach/coach-card.css. */
function heightOfAdvice(
  { headline, detail, savingMoves }: AdviceCard,
  hasChips: boolean,
  width: number,
  frame: Frame,
) {
  const { width: across, height: down } = frame.viewport;
  const isSmall = across < 500 || down < 500;
  const isSmallest = across < 360 || down < 500;
  const size = isSmall ? 13 : 14;
  const line = width - (isSmallest ? 20 : isSmall ? 57 : 78);
  const chips = hasChips && across >= 360 && down >= 400 ? 30 : 0;
  const words = heightOfText(headline, line, size * 1.12) + heightOfText(detail, line, size) * 0.95;
  return chips + words + 18 + (savingMoves?.length ? 56 : 0);
}

/** The felt that a thread or an arrow between two columns swings over. */
function swingOf({ from, to }: Move, columns: readonly PileBox[], depth: number): Rect[] {
  if (!isColumn(from) || !isColumn(to) || columns.length === 0) return [];
  const boxes = columns.slice(Math.min(from, to), Math.max(from, to) + 1).map(({ box }) => box);
  const [left, right] = [boxes[0], boxes[boxes.length - 1]].map(centreOf);
  return [rect(left.x, boxes[0].y, right.x - left.x, Math.max(...boxes.map(({ height }) => height)) + depth)];
}

/** At the foot of the table, where the columns leave the most room. The offer stands beside it, or else beneath. */
export function coachBoxOf(
  { card: shown, marks }: TableView,
  offer: ActionView | undefined,
  frame: Frame,
  piles: readonly PileBox[],
): CoachBox | undefined {
  const { field, plate, card: size } = frame;
  if (plate.form === 'icon' || !shown) return undefined;
  const button = offer && offerSize(frame, offer);
  const space = grown(field, -MARGIN);
  const plan = shown.kind === 'plan' ? shown.plan : undefined;
  const isBeside = space.width >= 500;
  const side = button && isBeside ? button.width + MARGIN : 0;
  const tallest = clamp(PLAN + ((plan?.moves.length ?? 0) - MOST_THREADS) * PLAN_LINE, TALLEST, 3 * PLAN);
  const isLowAndWide = isBeside && field.height <= 3 * PLAN;
  const lowest = plan && !isLowAndWide ? clamp(field.height / 3, LOWEST, PLAN) : LOWEST;
  const foot = bottomOf(space) - (button && !isBeside ? button.height + MARGIN : 0);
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
  // In a low field, a narrow card would grow up over the columns.
  const best = (field.height > 3 * PLAN ? [WIDEST, NARROWEST] : [WIDEST])
    .flatMap((width) => [0.5, 0.25, 0.75, 0, 1].map((share) => boxAt(width, share)))
    .reduce((chosen, box) => (box.height > chosen.height + 24 ? box : chosen));
  // Nobody has asked for a tip, so it must hide no card. The status line has it too.
  if (shown.kind === 'advice' && shown.isTip && best.height < LOWEST_TIP) return undefined;
  const height = Math.max(best.height, lowest);
  const card = { ...best, y: foot - height, height };
  const hasChips = !!marks.losingMove || !!marks.loss?.frozen.length;
  const needed = shown.kind === 'advice' ? heightOfAdvice(shown, hasChips, card.width, frame) : lowest;
  const filled = { ...card, y: foot - needed, height: needed };
  if (!button) return { card, filled };
  const x = isBeside ? rightOf(card) + MARGIN : centreOf(space).x - button.width / 2;
  return {
    card,
    filled,
    offer: buttonBox('row', x, bottomOf(space) - button.height, button.width, button.height),
  };
}
