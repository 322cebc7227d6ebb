import { cardSize } from './card-size';
import { centred, type Frame, ornament, rowOf, seat, type Viewport } from './frame';
import { bottomOf, centreOf, type Rect, rect, rightOf } from './geometry';

const NARROWEST_RAIL = 108;
const BUTTON_RAIL = 96;
const GAP = 6;

const railsBeside = (field: Rect, { width, height }: Viewport, isSolid: boolean): Frame['rails'] => [
  { ...rect(0, 0, field.x, height), side: 'left', isSolid },
  { ...rect(rightOf(field), 0, width - rightOf(field), height), side: 'right', isSolid },
];

/** A phone on its side: the columns take the full height, and all else sits in two rails. */
export function landscapeFrame(viewport: Viewport): Frame {
  const { safe, ratio } = viewport;
  const isShort = safe.height < 360;
  const [plate, upper, lower] = isShort ? [42, 46, 44] : [50, 54, 46];
  const slotsTop = safe.y + plate + (isShort ? 14 : 22);
  const lowerY = bottomOf(safe) - 8 - lower;
  const upperY = lowerY - GAP - upper;
  const wanted = Math.min(
    (safe.width - 99) / 12,
    (safe.width - 2 * NARROWEST_RAIL - 36) / 8,
    safe.height / 5.6,
  );
  const aspect = Math.min(1.4, (upperY - slotsTop - 2 * GAP) / 2 / wanted);
  const card = cardSize(wanted, aspect, () => safe.height - 2, ratio, false);
  const rail = Math.max(2 * card.width + GAP + 18, NARROWEST_RAIL);
  const field = rect(safe.x + rail, safe.y + 2, safe.width - 2 * rail, safe.height - 2);
  const pitch = Math.min((field.width - 12 - card.width) / 7, card.width * 1.2);
  const middle = centreOf(field).x;
  const square = (railX: number) =>
    [0, 1].flatMap((row) =>
      rowOf(2, railX + (rail - GAP) / 2 - card.width, slotsTop + row * (card.height + GAP), card.width + GAP),
    );
  const whole = rail - 14;
  const half = (whole - GAP) / 2;
  const [left, right] = [safe.x + 7, rightOf(field) + 7];

  return {
    viewport,
    card,
    overflow: 0,
    slots: [
      ...rowOf(8, middle - (7 * pitch + card.width) / 2, field.y, pitch),
      ...square(safe.x),
      ...square(rightOf(field)),
    ],
    field,
    rails: railsBeside(field, viewport, false),
    ornaments: [ornament('motto', middle, bottomOf(field) - 70, field.width * 0.66, 11)],
    plate: seat('stack', left, safe.y + 8, whole, plate),
    lamp: rect(right, safe.y + 8, whole, 44),
    tools: {
      menu: seat('stack', left, upperY, half, upper),
      restart: seat('stack', left + half + GAP, upperY, half, upper),
      new: seat('row', left, lowerY, whole, lower),
      hint: seat('stack', right, upperY, half, upper),
      redo: seat('stack', right + half + GAP, upperY, half, upper),
      undo: seat('row', right, lowerY, whole, lower),
    },
  };
}

/** With large cards the rails keep only the buttons, and the cells and foundations slide with the columns. */
export function largeLandscapeFrame(viewport: Viewport): Frame {
  const { safe, ratio } = viewport;
  const field = rect(safe.x + BUTTON_RAIL, safe.y + 2, safe.width - 2 * BUTTON_RAIL, safe.height - 2);
  const card = cardSize(landscapeFrame(viewport).card.width * 1.3, 1.4, () => field.height, ratio, true);
  const pitch = card.width + GAP;
  const span = 12 * pitch + 3 * GAP;
  const { middle, overflow } = centred(field, span, 8);
  const left = middle - span / 2;
  const square = (x: number) =>
    [0, 1].flatMap((row) => rowOf(2, x, field.y + row * (card.height + GAP), pitch));
  const tool = (x: number, row: number) =>
    seat('stack', x + 7, bottomOf(safe) - 2 - row * 56, BUTTON_RAIL - 14, 50);

  return {
    viewport,
    card,
    overflow,
    slots: [
      ...rowOf(8, left + 2 * pitch + 2 * GAP, field.y, pitch),
      ...square(left),
      ...square(left + 10 * pitch + 4 * GAP),
    ],
    field,
    rails: railsBeside(field, viewport, true),
    ornaments: [ornament('motto', middle, bottomOf(field) - 70, 360, 11)],
    plate: seat('stack', safe.x + 3, safe.y + 8, BUTTON_RAIL - 6, 50),
    lamp: rect(rightOf(field) + 3, safe.y + 8, BUTTON_RAIL - 6, 44),
    tools: {
      menu: tool(safe.x, 3),
      restart: tool(safe.x, 2),
      new: tool(safe.x, 1),
      hint: tool(rightOf(field), 3),
      redo: tool(rightOf(field), 2),
      undo: tool(rightOf(field), 1),
    },
  };
}
